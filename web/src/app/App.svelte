<script lang="ts">
  import Home from "../pages/Home.svelte";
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
    {:else}
      {#await import("./InnerPage.svelte")}
        <Notice title="Lighting the candles" waiting />
      {:then { default: InnerPage }}
        <InnerPage {page} {id} {part} />
      {:catch}
        <Notice title="The server cannot be reached">
          Is grimdeck still running? Your games are safe.
          {#snippet actions()}
            <button class="button main" onclick={() => location.reload()}>Try again</button>
          {/snippet}
        </Notice>
      {/await}
    {/if}
  {/key}
</div>
