<script lang="ts">
  import { stepThroughAnswers } from "../../parts/focus";
  import Prompt from "../../parts/Prompt.svelte";
  import { upTo } from "../../parts/words";
  import type { Turn } from "../client";
  import { setBoard } from "./context";
  import MoveButtons from "./MoveButtons.svelte";
  import Facts from "./Facts.svelte";
  import { layoutOf } from "./layout";
  import type { View } from "./schema";
  import Pile from "./Pile.svelte";
  import SeatArea from "./SeatArea.svelte";

  let { view, names, turn }: { view: View; names: string[]; turn: Turn } = $props();

  const { middle, seats, viewer } = $derived(layoutOf(view, names.length));
  const mine = $derived(typeof viewer === "number" ? viewer : null);
  /** Round the table from the viewer's left. */
  const others = $derived(
    upTo(seats.length)
      .map((step) => (step + (mine ?? 0)) % seats.length)
      .filter((seat) => seat !== mine),
  );
  const piles = $derived([middle, ...seats].flatMap((area) => area.piles));
  const onCards = $derived(new Set(piles.flatMap(({ cards }) => cards.map(({ move }) => move))));

  const pointer = $state<{ at: string | null }>({ at: null });
  setBoard(() => ({ turn, seated: mine !== null, pointer }));
  const refusal = $derived(turn.offered.find(({ text }) => text === pointer.at)?.refusal ?? undefined);

  function onkeydown(event: KeyboardEvent) {
    if (turn.offered.length && !document.querySelector("dialog[open]")) stepThroughAnswers(event);
  }
</script>

<svelte:window {onkeydown} />

<div class="board">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="table" role="group" aria-label="The table" tabindex="0">
    <div class="shared">
      <div class="others">
        {#each others as seat (seat)}
          <SeatArea name={names[seat]} area={seats[seat]} asked={turn.waitingOn.includes(seat)} />
        {/each}
      </div>
      <div class="felt" style:--cards={Math.max(5, seats.length + middle.piles.length - 1)}>
        <Facts facts={middle.facts} />
        <div class="piles">
          {#each middle.piles as pile, place (place)}
            <Pile {pile} label={pile.title} titled />
          {/each}
        </div>
        <MoveButtons {onCards} />
      </div>
    </div>
  </div>
  <Prompt {turn} hint={refusal} warning={Boolean(refusal)} />
  {#if mine !== null}
    <SeatArea name={names[mine]} area={seats[mine]} own asked={turn.waitingOn.includes(mine)} />
  {/if}
</div>

<style>
  .board {
    position: relative;
    height: 100cqh;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 10px;
  }
  /* What does not fit scrolls, and the reversed column starts at its foot, where the answers are. */
  .table {
    display: flex;
    flex-direction: column-reverse;
    overflow: hidden auto;
    outline-offset: -3px;
  }
  .shared {
    flex: 1 0 auto;
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 12px 0 1px;
  }
  .others {
    display: flex;
    justify-content: center;
    gap: 12px;
    padding-inline: 12px;
  }
  .felt {
    --card-gap: 12px;
    --card: clamp(40px, (100cqw - 100px) / var(--cards) - var(--card-gap), min(104px, 11.5cqh));
    flex: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 1.6cqh;
    width: min(60rem, 100% - 24px);
    margin-inline: auto;
    padding: 10px 24px;
    border: 5px solid #2b1c10;
    border-radius: 110px;
    background: var(--grain), radial-gradient(#25513a, #10271c 85%);
    box-shadow:
      0 0 0 1px var(--line),
      inset 0 0 40px #000a;
  }
  .piles {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: 8px 5cqw;
  }
  @container stage (max-width: 700px) or (max-height: 500px) {
    .board {
      gap: 4px;
    }
    .shared {
      gap: 6px;
      padding-top: 6px;
    }
    .others {
      flex-wrap: wrap;
      gap: 5px;
      padding-inline: 5px;
    }
    .felt {
      --card-gap: 6px;
      --card: clamp(40px, (100cqw - 50px) / var(--cards) - var(--card-gap), 64px);
      --fact: 1rem;
      --note: 0.75rem;
      width: calc(100% - 10px);
      padding: 8px 4px;
      border-width: 3px;
      border-radius: 28px;
    }
  }
  @container stage ((max-width: 700px) and (max-height: 600px)) or (max-height: 500px) {
    .felt {
      --card: 32px;
      --fact: 0.85rem;
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-evenly;
      gap: 4px 10px;
      padding-block: 4px;
    }
    .piles {
      gap: 4px 8px;
      font-size: 0.8rem;
    }
  }
  /* Sideways, the table lies to the left of the question and the hand. */
  @container stage (min-width: 520px) and (max-height: 500px) {
    .board {
      --aside: 44cqw;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) var(--aside);
      align-items: center;
      gap: 0;
    }
    .table {
      grid-row: 1 / -1;
      height: calc(100% - 4px);
    }
  }
</style>
