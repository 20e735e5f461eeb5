<!-- @component How many cards have each cost, by element. -->
<script lang="ts">
  import { counted, upTo } from "../../../parts/words";
  import { ELEMENTS } from "../cards/symbols";
  import { elementsOf, sizeOf, type Line } from "./deck";
  import { TOP_COST, type Pool } from "./pool";

  let { lines, pool }: { lines: Line[]; pool: Pool } = $props();

  const MIN_PEAK = 6;

  const bars = $derived(
    upTo(TOP_COST + 1).map((cost) => {
      const alike = lines.filter(({ name }) => Math.min(pool.find(name)?.cost ?? -1, TOP_COST) === cost);
      const label = cost === TOP_COST ? `${cost}+` : String(cost);
      return { label, size: sizeOf(alike), elements: elementsOf(alike, pool).sort() };
    }),
  );
  const peak = $derived(Math.max(MIN_PEAK, ...bars.map(({ size }) => size)));
  const told = $derived(
    bars.flatMap(({ label, size }) => (size ? `${counted(size, "card")} at ${label}` : [])),
  );
</script>

<div class="curve" role="img" aria-label="Cost curve: {told.join(', ')}">
  <span class="cost">Cost</span>
  {#each bars as { label, size, elements } (label)}
    <div>
      <b>{size || ""}</b>
      <div class="bar" style:height="{(size / peak) * 3.2}rem">
        {#each elements as [element, count] (element)}
          <i style:flex={count} style:background-color={ELEMENTS[element].tint}></i>
        {/each}
      </div>
      <span>{label}</span>
    </div>
  {/each}
</div>

<style>
  .curve {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    align-items: end;
    height: 5.7rem;
    font-size: 0.85rem;
    text-align: center;
  }
  .bar {
    display: flex;
    flex-direction: column;
    gap: 1px;
    margin: 0 5px;
    overflow: hidden;
    border-radius: 4px 4px 0 0;
    transition: height 0.2s;
  }
  i {
    background-image: linear-gradient(90deg, #fff3, #0004);
  }
  span {
    display: block;
    border-top: 1px solid var(--gold);
    color: var(--faint);
  }
  .cost {
    border: 0;
    text-align: left;
  }
</style>
