<script lang="ts">
  import BuilderPage from "../pages/BuilderPage.svelte";
  import Home from "../pages/Home.svelte";
  import RecordPage from "../pages/RecordPage.svelte";
  import SetUpPage from "../pages/SetUpPage.svelte";
  import TablePage from "../pages/TablePage.svelte";
  import Notice from "../parts/Notice.svelte";
  import { noteKey, notePointer } from "./input.svelte";
  import { followHistory, followLink, route } from "./router.svelte";
  import { isStill } from "./settings.svelte";

  const [page, id, part] = $derived(route.path.split("/").filter(Boolean));
</script>

<svelte:window
  onpopstate={followHistory}
  onclick={followLink}
  onpointerdowncapture={notePointer}
  onkeydowncapture={noteKey}
/>

<div data-still={isStill() || undefined}>
  {#key route.path}
    {#if !page}
      <Home />
    {:else if page === "new" && id}
      <SetUpPage name={id} />
    {:else if page === "decks" && id}
      <BuilderPage name={id} />
    {:else if page === "tables" && id && !part}
      <TablePage {id} />
    {:else if page === "tables" && part === "replay"}
      <RecordPage table={id} />
    {:else if page === "record"}
      <RecordPage />
    {:else}
      <Notice title="There is no such page">Check the address for a missing piece.</Notice>
    {/if}
  {/key}
</div>
