<script lang="ts">
  import { reasonOf } from "../api/requests";
  import { loadWorkshop } from "../games/catalogue";
  import MessagePage from "../parts/MessagePage.svelte";

  let { name }: { name: string } = $props();
</script>

{#await loadWorkshop(name)}
  <MessagePage waiting />
{:then workshop}
  {#if workshop}
    <workshop.Builder />
  {:else}
    <MessagePage title="There is no such page">No game of that name has decks to build.</MessagePage>
  {/if}
{:catch error}
  <MessagePage title="The deck builder cannot be shown">{reasonOf(error)}</MessagePage>
{/await}
