<!-- @component The turn spiral, gilded from its rim as far as the present loop. -->
<script lang="ts">
  let { number, reached }: { number?: number; /** A share of the way round. */ reached: number } = $props();

  const TURNS = 2.5;
  const POINTS = 120;

  function at(share: number) {
    const radius = 45 - 25 * share;
    const angle = 2 * Math.PI * (TURNS * share - 0.25);
    return [50 + radius * Math.cos(angle), 50 + radius * Math.sin(angle)];
  }

  const line = (end: number) =>
    Array.from({ length: POINTS + 1 }, (_, n) => at((end * n) / POINTS)).join(" ");
  const [cx, cy] = $derived(at(reached));
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <polyline points={line(1)} />
  <polyline class="gilded" points={line(reached)} />
  <circle {cx} {cy} r="4.6" />
  <text x="50" y="51">{number}</text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  polyline {
    fill: none;
    stroke: var(--line);
    stroke-linecap: round;
    stroke-width: 2;
  }
  .gilded {
    stroke: var(--gold);
    stroke-width: 3.6;
  }
  circle {
    fill: var(--lit);
    filter: drop-shadow(0 0 4px var(--lit));
  }
  text {
    fill: var(--ink);
    font: 700 var(--numeral, 22px) var(--text);
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
