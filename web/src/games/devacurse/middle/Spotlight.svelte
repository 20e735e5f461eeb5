<!-- @component A card that has just been called, held up to be read. One's own soldiers need no reading. -->
<script lang="ts">
  import CardFace from "../cards/CardFace.svelte";
  import type { View } from "../view";

  let { view }: { view: View } = $props();

  const call = $derived(view.moment?.type === "call" ? view.moment : undefined);
</script>

{#if call && (call.seat !== view.seat || !call.id)}
  <div data-spot="spotlight"><CardFace row={view.cards[call.card!]} /></div>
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
  @container stage (max-height: 500px) {
    div {
      top: 4px;
      width: min(190px, 69cqh);
    }
  }
</style>
