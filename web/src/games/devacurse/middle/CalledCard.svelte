<!-- @component A card that has just been called, held up to be read. One's own soldiers need no reading. -->
<script lang="ts">
  import CardFace from "../cards/CardFace.svelte";
  import { getBoard } from "../context";

  const { view, playing } = $derived.by(getBoard());
  const event = $derived(playing?.event);
  const justCalled = $derived(event?.type === "call" && (event.seat !== view.seat || !event.id));
  /** Nothing has come of it yet, since X is being chosen or a counter is awaited. */
  const waiting = $derived(["respond", "choose-x"].includes(view.question?.kind ?? ""));
  const card = $derived(justCalled ? event?.card : waiting && view.question?.card);
</script>

{#if card}
  <div class={{ waiting: !justCalled }} data-spot="called"><CardFace row={view.cards[card]} /></div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 12;
    inset: 21% auto auto 8px;
    width: clamp(190px, 20cqw, 240px);
    border-radius: 7% / 5%;
    box-shadow:
      0 0 24px 4px #e6c57466,
      0 0 70px 30px #000c;
    pointer-events: none;
  }
  /* It would hide the cards that the answer depends on. */
  @container stage (max-width: 800px) or (max-height: 500px) {
    .waiting {
      display: none;
    }
  }
  @container stage (max-height: 500px) {
    div {
      top: 4px;
      width: min(190px, 69cqh);
    }
  }
</style>
