<script lang="ts">
  import { tokensFor, tokenFor } from "../app/tokens.svelte";
  import { takeLinkedToken } from "../app/links";
  import OwnDevice from "../table/OwnDevice.svelte";
  import SharedDevice from "../table/shared-device/SharedDevice.svelte";
  import PrivateLink from "./PrivateLink.svelte";

  let { id }: { id: string } = $props();

  let linked = $state(takeLinkedToken());
  const held = $derived(tokensFor(id));
  const token = $derived(tokenFor(id));
</script>

<svelte:window onhashchange={() => (linked = takeLinkedToken() ?? linked)} />

{#if linked}
  {#key linked}<PrivateLink {id} token={linked} ondone={() => (linked = null)} />{/key}
{:else if held?.shared}
  {#key held.shared.join()}<SharedDevice {held} />{/key}
{:else}
  {#key token}<OwnDevice {id} {token} />{/key}
{/if}
