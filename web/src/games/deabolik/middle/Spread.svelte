<!-- @component Cards laid out large to be chosen from, each with where it is from. -->
<script lang="ts">
  import Piece from "../pieces/Piece.svelte";
  import { called } from "../seats";
  import type { Thing } from "../uses";
  import type { View } from "../view";

  let { view, things }: { view: View; things: Thing[] } = $props();

  function whereIs({ card, seat }: Thing) {
    const holder = seat ?? view.devils.findIndex(({ table }) => table.includes(card));
    if (holder >= 0) return holder === view.seat ? "Tabled" : called(view, holder);
    return view.unique_discard.includes(card) ? "Discards" : "Deck";
  }
</script>

<ul aria-label="Cards to choose from" class={{ many: things.length > 5 }} style:--count={things.length}>
  {#each things as thing (thing.card)}
    <li><Piece {thing} /><span>{whereIs(thing)}</span></li>
  {/each}
</ul>

<style>
  ul {
    --card: min(100cqw / var(--count) - 10px, (100cqh - 40px) / 1.4, 120px);
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 2px 10px;
    height: 100%;
    padding-top: 6px;
    font-size: 0.78rem;
  }
  li {
    display: grid;
    grid-template-columns: var(--card);
    justify-items: stretch;
  }
  span {
    justify-self: center;
  }
  @container stage (max-width: 700px) {
    .many {
      --card: min(100cqw / 7 - 10px, (50cqh - 24px) / 1.4);
    }
  }
</style>
