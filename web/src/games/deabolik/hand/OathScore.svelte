<!-- @component What the viewer's Oaths would score if the game ended now. -->
<script lang="ts">
  import { counted } from "../../../parts/words";
  import { shortTitleOf } from "../cards";
  import Portrait from "../pieces/Portrait.svelte";
  import { devilAt } from "../seats";
  import type { Score, View } from "../schema";

  let { view, score }: { view: View; score: Score } = $props();

  const seats = $derived(view.order.filter((seat) => score.oaths[seat] || score.points[seat]));
</script>

<section aria-label="What your Oaths would score now">
  <p class="total"><span>Your Oaths score</span> <b>{score.total}</b></p>
  <ul>
    {#each seats as seat (seat)}
      <li>
        <Portrait devil={devilAt(view, seat)} />
        <span class="held" aria-hidden="true">{score.oaths[seat]} × {shortTitleOf(devilAt(view, seat))}</span>
        <span class="unseen">
          {counted(score.oaths[seat], "Oath")} of {shortTitleOf(devilAt(view, seat))}:
        </span>
        <b>{score.points[seat]}</b>
      </li>
    {/each}
    {#if score.penalty}<li class="fault"><span class="debt">Debt</span> <b>−{score.penalty}</b></li>{/if}
  </ul>
</section>

<style>
  section {
    width: 190px;
    padding: 4px 12px 8px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: #140806cc;
    font-size: 0.85rem;
    line-height: 1.2;
    --portrait: 18px;
  }
  .total,
  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .total span,
  .held,
  .debt {
    flex: 1;
  }
  .total b {
    color: var(--lit);
    font: 700 1.6rem/1.2 var(--text);
  }
  .held {
    color: var(--faint);
  }
  @container stage (max-width: 700px) or (max-height: 500px) {
    section,
    ul {
      display: flex;
      justify-content: center;
      gap: 0.5em;
    }
    section {
      width: auto;
      padding: 0;
      border: 0;
      background: none;
      font-size: 0.8rem;
      white-space: nowrap;
      --portrait: 16px;
    }
    li {
      gap: 2px;
    }
    .total b {
      font-size: 1rem;
      line-height: 1;
    }
    .held {
      display: none;
    }
  }
</style>
