<script lang="ts">
  import { reasonOf } from "../api/requests";
  import { loadWorkshop } from "../games/catalogue";
  import Notice from "../parts/Notice.svelte";

  let { name }: { name: string } = $props();
</script>

{#await loadWorkshop(name)}
  <Notice title="Lighting the candles" waiting />
{:then workshop}
  {#if workshop}
    <workshop.Builder />
  {:else}
    <Notice title="There is no such page">No game of that name has decks to build.</Notice>
  {/if}
{:catch error}
  <Notice title="The deck builder cannot be shown">{reasonOf(error)}</Notice>
{/await}
