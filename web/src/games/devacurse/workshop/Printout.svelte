<!-- @component The deck on paper: nine cards of 63 by 88 mm to a page, which suits both A4 and Letter. -->
<script lang="ts">
  import { flushSync } from "svelte";
  import { upTo } from "../../../parts/words";
  import { seekArt } from "../cards/art";
  import CardFace from "../cards/CardFace.svelte";
  import { cardByCard, type Line } from "./deck";
  import type { Pool } from "./pool";

  let { lines, pool }: { lines: Line[]; pool: Pool } = $props();

  const CARDS_PER_PAGE = 9;

  let printing = $state(false);
  const rows = $derived(cardByCard(lines).flatMap((name) => pool.find(name)?.row ?? []));

  const layOut = () => flushSync(() => (printing = true));

  export async function print() {
    await Promise.all(rows.map(seekArt));
    layOut();
    window.print();
  }
</script>

<svelte:window onbeforeprint={layOut} onafterprint={() => (printing = false)} />

{#if printing}
  <div class="printout">
    {#each upTo(Math.ceil(rows.length / CARDS_PER_PAGE)) as page (page)}
      <div class="page">
        {#each rows.slice(page * CARDS_PER_PAGE, (page + 1) * CARDS_PER_PAGE) as row, place (place)}
          <div data-printed={row.name}><CardFace {row} /></div>
        {/each}
      </div>
    {/each}
  </div>
{/if}

<style>
  .printout {
    display: none;
  }
  .page {
    display: grid;
    grid-template-columns: repeat(3, 63mm);
    grid-auto-rows: 88mm;
    justify-content: center;
    gap: 0.3mm;
    break-inside: avoid;
    /* A printer would turn the grain into a picture on every card. */
    --grain: none;
  }
  .page + .page {
    break-before: page;
  }
  @page {
    margin: 6mm;
  }
  @media print {
    .printout {
      display: block;
    }
    :global(body:has(.printout)) {
      background: none;
    }
  }
</style>
