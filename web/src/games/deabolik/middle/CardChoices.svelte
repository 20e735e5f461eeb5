<!-- @component Cards laid out large to be chosen from, each with its name and where it is from. -->
<script lang="ts">
  import { titleOf } from "../cards";
  import Piece from "../pieces/Piece.svelte";
  import { seatLabel } from "../seats";
  import type { PieceId } from "../pieceMoves";
  import type { View } from "../schema";

  let { view, pieces }: { view: View; pieces: PieceId[] } = $props();

  function whereIs({ card, seat }: PieceId) {
    const holder = seat ?? view.devils.findIndex(({ table }) => table.includes(card));
    if (holder >= 0) return holder === view.seat ? "Tabled" : seatLabel(view, holder);
    return view.unique_discard.includes(card) ? "Discards" : "Deck";
  }
</script>

<ul aria-label="Cards to choose from" class={{ many: pieces.length > 6 }} style:--count={pieces.length}>
  {#each pieces as piece (piece.card)}
    <li>
      <div><Piece {piece} /></div>
      <p><b aria-hidden="true">{titleOf(piece.card)}</b> <span class="faint">{whereIs(piece)}</span></p>
    </li>
  {/each}
</ul>

<style>
  ul {
    --place: min(100cqw / var(--count) - 10px, 130px);
    --card: clamp(26px, (100cqh - 56px) / 1.4, min(var(--place), 120px));
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 2px 10px;
    height: 100%;
    padding-top: 6px;
    font-size: 0.78rem;
    line-height: 1.1;
  }
  li {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 3px;
    width: var(--place);
    text-align: center;
  }
  div {
    width: var(--card);
  }
  p {
    display: grid;
  }
  /* The cards are large enough to bear their own names. */
  @container felt (min-width: 620px) and (min-height: 190px) {
    ul:not(.many) b {
      display: none;
    }
  }
  /* A name needs more width than a small card has, so it goes beside it. */
  @container felt (max-width: 520px) {
    ul {
      --card: clamp(26px, (100cqh / 3 - 5px) / 1.4, 52px);
      gap: 3px 0;
      padding: 0;
      font-size: 0.75rem;
      line-height: 1;
    }
    li {
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      justify-items: start;
      gap: 6px;
      width: 50%;
      padding-left: 3px;
      text-align: left;
    }
    .many li {
      gap: 3px;
      width: 33.3%;
      padding: 0;
      letter-spacing: -0.04em;
    }
    .many b {
      font-weight: 400;
    }
    .many {
      --card: clamp(24px, (100cqh / 4 - 5px) / 1.4, 34px);
    }
    /* The name is pressed as the card is. */
    li :global(button::after) {
      content: "";
      position: absolute;
      inset: 0 calc(var(--card) - 30cqw) 0 0;
    }
  }
</style>
