<script lang="ts">
  import type { Area } from "./schema";

  let { facts = {} }: { facts: Area["facts"] } = $props();
</script>

{#if Object.keys(facts).length}
  <dl>
    {#each Object.entries(facts) as [title, fact] (title)}
      <div>
        <dt class="faint">{title}</dt>
        <dd>{fact}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px var(--facts-gap, 1rem);
    margin: 0;
    line-height: 1.15;
    text-align: center;
  }
  dt {
    font-size: clamp(0.75rem, var(--fact, 1.2rem) * 0.8, 0.8rem);
  }
  dd {
    margin: 0;
    font-size: var(--fact, 1.2rem);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
