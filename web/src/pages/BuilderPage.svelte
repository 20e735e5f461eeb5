<script lang="ts">
  import { reasonOf } from "../api/requests";
  import { loadWorkshop } from "../games/catalogue";
  import ErrorPage from "../parts/ErrorPage.svelte";

  let { name }: { name: string } = $props();
</script>

{#await loadWorkshop(name)}
  <ErrorPage title="Lighting the candles" waiting />
{:then workshop}
  {#if workshop}
    <workshop.Builder />
  {:else}
    <ErrorPage title="There is no such page">No game of that name has decks to build.</ErrorPage>
  {/if}
{:catch error}
  <ErrorPage title="The deck builder cannot be shown">{reasonOf(error)}</ErrorPage>
{/await}
