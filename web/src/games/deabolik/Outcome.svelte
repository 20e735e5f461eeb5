<!-- @component The Oaths are shown, and each score is added up. -->
<script lang="ts">
  import crown from "emblem:crown";
  import type { TableState } from "../../api/types";
  import { namesOf } from "../../app/seatInfo";
  import Emblem from "../../parts/Emblem.svelte";
  import { counted } from "../../parts/words";
  import { shortTitleOf, titleOf } from "./cards";
  import Portrait from "./pieces/Portrait.svelte";
  import CardStack from "./pieces/CardStack.svelte";
  import Counter from "./pieces/Counter.svelte";
  import { devilAt, oathOf } from "./seats";
  import type { View } from "./schema";
  import type { GameEvent } from "./types";

  let { view, events, table }: { view: View; events: GameEvent[]; table: TableState } = $props();

  const { overlord, winners, tie_break } = $derived(view.result!);
  const names = $derived(namesOf(table.seats));
  const crowning = $derived(events.findLast(({ type }) => type === "overlord")?.text);
  const scoreOf = (seat: number) => view.devils[seat].score!;
  /** A term is written as a product, unless the scoring makes it something else. */
  function termOf(seat: number, named: number) {
    const { oaths, points } = scoreOf(seat);
    const { influence } = view.devils[named];
    return points[named] === oaths[named] * influence ? `${oaths[named]} × ${influence}` : points[named];
  }
  const placed = $derived(
    view.order.toSorted(
      (one, other) =>
        scoreOf(other).total - scoreOf(one).total || +winners.includes(other) - +winners.includes(one),
    ),
  );
</script>

<p class="story">
  <b>{crowning}</b>
  {view.options.scoring === "shares"
    ? "Each Oath scores the Influence of its Devil."
    : "A Devil scores its own Influence once, and each other Oath scores that of its Devil."}
  {#if tie_break}<b>{tie_break}</b>{/if}
</p>
<ol aria-label="Scores">
  {#each placed as seat, place (seat)}
    {const { oaths, points, penalty, total } = $derived(scoreOf(seat))}
    <li class={{ won: winners.includes(seat) }} style:--wait={placed.length - place}>
      <Portrait devil={devilAt(view, seat)} />
      <p class="who">
        <b>{shortTitleOf(devilAt(view, seat))}</b>
        <bdi class="player faint">{seat === view.seat ? "You" : names[seat]}</bdi>
        <span>
          <Counter of="Influence" count={view.devils[seat].influence} />
          {#if seat === overlord}<span class="overlord">Overlord</span>{/if}
        </span>
      </p>
      <div class="sum">
        {#each placed.filter((named) => oaths[named] || points[named]) as named (named)}
          <p
            class="term"
            role="img"
            aria-label="{counted(oaths[named], 'Oath')} of {titleOf(devilAt(view, named))}: {counted(
              points[named],
              'point',
            )}"
          >
            <span class="card"><CardStack card={oathOf(view, named)} /></span>
            <b>{termOf(seat, named)}</b>
          </p>
        {/each}
        {#if penalty}<p class="fault">Debt <b>−{penalty}</b></p>{/if}
      </div>
      <p class="total">
        {#if winners.includes(seat)}<Emblem path={crown} /><span class="unseen">Wins with</span>{/if}
        {total}
      </p>
    </li>
  {/each}
</ol>

<style>
  .story {
    margin-bottom: 0.8rem;
    text-align: center;
  }
  .story b {
    display: block;
  }
  ol {
    display: grid;
    gap: 5px;
    --portrait: min(46px, 5.5dvh);
  }
  li {
    display: grid;
    grid-template-columns: auto 9rem 1fr auto;
    align-items: center;
    gap: 10px;
    padding: 0.7dvh 14px 0.4dvh 8px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: #0005;
    animation: reveal 0.4s calc(var(--wait) * 0.3s - 0.3s) backwards;
  }
  .player {
    overflow: hidden;
    font-size: 0.85rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .won {
    border-color: var(--lit);
    background: linear-gradient(90deg, #6b3212, #2a110a);
    box-shadow: 0 0 18px #ff8a2a55;
  }
  .who {
    display: grid;
    line-height: 1.25;
  }
  .who > span,
  .term,
  .sum,
  .total {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .overlord {
    color: var(--gold);
    font-size: 0.8rem;
  }
  .sum {
    flex-wrap: wrap;
    gap: 8px;
  }
  .term + .term::before {
    content: "+";
    color: var(--faint);
  }
  .card {
    width: min(38px, 4dvh);
  }
  .total {
    color: var(--lit);
    font-size: 1.7rem;
    font-weight: 700;
    --emblem: 0.8em;
  }
  @keyframes reveal {
    from {
      opacity: 0;
      translate: -16px;
    }
  }
  @media (max-width: 640px), (max-height: 540px), (max-width: 900px) and (max-height: 740px) {
    .story {
      margin-bottom: 0.4rem;
      font-size: clamp(0.78rem, 2dvh, 0.875rem);
      line-height: 1.15;
    }
    ol {
      gap: 3px;
      margin-inline: -6px;
      font-size: 0.75rem;
      --portrait: 28px;
    }
    li {
      grid-template-columns: auto 6.4rem 1fr auto;
      gap: 4px;
      padding: 0.5dvh 6px 0.3dvh 4px;
    }
    .who {
      grid-template-columns: auto minmax(0, 1fr);
      column-gap: 4px;
      line-height: 1.15;
    }
    .who > span {
      grid-column: 1 / -1;
      gap: 3px;
    }
    .player,
    .overlord {
      font-size: 0.75rem;
    }
    .sum {
      gap: 0 6px;
    }
    .term {
      flex-direction: column;
      gap: 1px;
      line-height: 1;
      word-spacing: -0.25em;
    }
    .term + .term::before {
      content: none;
    }
    .card {
      width: max(16px, 2.9dvh);
    }
    .total {
      flex-direction: column;
      gap: 0;
      font-size: 1.2rem;
      line-height: 1;
    }
  }
  @media (min-width: 520px) and (max-height: 740px) {
    ol {
      grid: repeat(3, auto) / auto-flow 1fr;
    }
    .story b {
      display: inline;
    }
  }
</style>
