<script lang="ts">
  import { keyTo } from "../app/keys.svelte";
  import { takeLinkedKey } from "../app/links";
  import Visit from "../table/Visit.svelte";
  import Arrival from "./Arrival.svelte";

  let { id }: { id: string } = $props();

  let linked = $state(takeLinkedKey());
  const token = $derived(keyTo(id));
</script>

<svelte:window onhashchange={() => (linked = takeLinkedKey() ?? linked)} />

{#if linked}
  {#key linked}<Arrival {id} token={linked} ondone={() => (linked = null)} />{/key}
{:else}
  {#key token}<Visit {id} {token} />{/key}
{/if}
