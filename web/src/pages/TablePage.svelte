<script lang="ts">
  import { keysTo, keyTo } from "../app/keys.svelte";
  import { takeLinkedKey } from "../app/links";
  import OwnDevice from "../table/OwnDevice.svelte";
  import SharedDevice from "../table/shared/SharedDevice.svelte";
  import Arrival from "./Arrival.svelte";

  let { id }: { id: string } = $props();

  let linked = $state(takeLinkedKey());
  const keys = $derived(keysTo(id));
  const token = $derived(keyTo(id));
</script>

<svelte:window onhashchange={() => (linked = takeLinkedKey() ?? linked)} />

{#if linked}
  {#key linked}<Arrival {id} token={linked} ondone={() => (linked = null)} />{/key}
{:else if keys?.shared}
  {#key keys.shared.join()}<SharedDevice {keys} />{/key}
{:else}
  {#key token}<OwnDevice {id} {token} />{/key}
{/if}
