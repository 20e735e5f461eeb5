<!-- @component A chart of how near each tracker came to the dark, trick by trick. -->
<script lang="ts">
  import { SUITS } from "./cards";
  import type { TrackerHistory, historyOf } from "./history";
  import SuitMark from "./SuitMark.svelte";

  let { history, track }: { history: ReturnType<typeof historyOf>; track: number } = $props();

  const x = (time: number) => (100 * time) / Math.max(1, history.tricks);
  const y = (tracker: number) => 100 - (100 * tracker) / track;

  /** Level between moves, and sloping over the trick in which the tracker moved. */
  function line({ points }: TrackerHistory) {
    const steps = points.slice(1).map(({ time, tracker }, before) => {
      return `H${x(Math.max(points[before].time, time - 1))}L${x(time)} ${y(tracker)}`;
    });
    return `M0 ${y(points[0].tracker)}${steps.join("")}`;
  }
</script>

<div class="chart" role="img" aria-label="A chart of each tracker's course toward the dark">
  <span class="dark">The dark</span>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    {#each history.rounds as { time } (time)}<path class="round" d="M{x(time)} 0V100" />{/each}
    {#each history.trackers as course (course.suit)}
      <path d={line(course)} stroke={SUITS[course.suit].tint} />
    {/each}
  </svg>
  {#each history.trackers as { suit, points, closed } (suit)}
    {const end = $derived(points.at(-1)!)}
    <span class={["end", { closed }]} style:left="{x(end.time)}%" style:top="{y(end.tracker)}%">
      <SuitMark {suit} />
    </span>
  {/each}
  {#each history.rounds as { time, round }, index (time)}
    {#if index % Math.ceil(history.rounds.length / 10) === 0}
      <span class="label" style:left="{x(time)}%">R{round}</span>
    {/if}
  {/each}
</div>

<style>
  .chart {
    position: relative;
    height: clamp(100px, 19dvh, 180px);
    margin: 1.4rem 14px 1.3rem 0;
    border-top: 2px solid #d1483f;
    border-bottom: 1px solid var(--line);
    background: linear-gradient(#d1483f30, #0004 45%);
    font-size: 0.82rem;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .round {
    stroke: var(--line);
    stroke-width: 1;
    stroke-dasharray: 2 4;
  }
  span {
    position: absolute;
  }
  .dark {
    bottom: calc(100% + 3px);
    color: var(--danger);
  }
  .label {
    top: calc(100% + 3px);
    color: var(--faint);
  }
  .end {
    padding: 3px;
    border: 1px dashed var(--faint);
    border-radius: 50%;
    background: var(--night);
    translate: -50% -50%;
    --emblem: 16px;
  }
  .closed {
    border: 2px solid var(--gold);
  }
</style>
