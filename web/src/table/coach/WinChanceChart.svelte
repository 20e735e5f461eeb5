<!-- @component A seat's chance of winning, decision by decision, with its costliest ones numbered. -->
<script lang="ts">
  import type { Verdict } from "../../api/types";
  import { percent } from "../../parts/words";

  interface Props {
    verdicts: Verdict[];
    decisions: number;
    /** The `moves_before` of the decisions to number, the costliest first. */
    marked: number[];
  }

  let { verdicts, decisions, marked }: Props = $props();

  const [HEIGHT, LEFT, RIGHT, TOP, FOOT] = [190, 40, 14, 12, 24];
  const [LABEL_WIDTH, MARK] = [58, 20];

  let width = $state(600);
  const x = (place: number) => LEFT + ((width - LEFT - RIGHT) * place) / Math.max(1, decisions - 1);
  const y = (chance: number) => TOP + (HEIGHT - TOP - FOOT) * (1 - chance);
  const line = $derived(verdicts.map(({ chance }, place) => `${x(place)},${y(chance)}`).join(" "));
  const firsts = $derived(
    verdicts.flatMap(({ stage, chance }, place) =>
      stage === verdicts[place - 1]?.stage ? [] : [{ stage, chance, left: x(place) }],
    ),
  );
  const labelled = $derived.by(() => {
    let free = 0;
    return firsts.filter(
      ({ left }) => left >= free && left + LABEL_WIDTH <= width && (free = left + LABEL_WIDTH),
    );
  });
  /** A mark that would hide another moves toward the middle until it is clear. */
  const marks = $derived.by(() => {
    const laid: { rank: number; left: number; top: number }[] = [];
    for (const moves of marked) {
      const place = verdicts.findIndex((verdict) => verdict.moves_before === moves);
      const mark = { rank: laid.length + 1, left: x(place), top: y(verdicts[place].chance) };
      const step = verdicts[place].chance < 0.5 ? -4 : 4;
      while (laid.some(({ left, top }) => Math.hypot(left - mark.left, top - mark.top) < MARK))
        mark.top += step;
      laid.push(mark);
    }
    return laid;
  });
  const inWords = $derived(firsts.map(({ stage, chance }) => `${stage}: ${percent(chance)}`).join(". "));
</script>

<div bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {HEIGHT}" role="img" aria-label="The chance of winning. {inWords}">
    {#each [0, 0.5, 1] as level (level)}
      <line x1={LEFT} x2={width - RIGHT} y1={y(level)} y2={y(level)} />
      <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">{percent(level)}</text>
    {/each}
    {#each firsts as { left } (left)}<line class="stage" x1={left} x2={left} y1={y(1)} y2={y(0) + 5} />{/each}
    {#each labelled as { stage, left } (left)}<text x={left} y={HEIGHT - 5}>{stage}</text>{/each}
    {#if verdicts.length}
      <polygon points="{x(0)},{y(0)} {line} {x(verdicts.length - 1)},{y(0)}" />
      <polyline points={line} />
    {/if}
    {#each marks as { rank, left, top } (rank)}
      <circle cx={left} cy={top} r={MARK / 2} />
      <text class="rank" x={left} y={top + 4.5}>{rank}</text>
    {/each}
  </svg>
</div>

<style>
  div {
    min-width: 0;
  }
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--line);
  }
  .stage {
    stroke-dasharray: 2 4;
  }
  text {
    fill: var(--faint);
    font-size: 12px;
  }
  polygon {
    fill: color-mix(in srgb, var(--gold) 16%, transparent);
  }
  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  circle {
    fill: var(--danger);
    stroke: var(--night);
    stroke-width: 2;
  }
  .rank {
    fill: var(--night);
    font-weight: 700;
    text-anchor: middle;
  }
</style>
