<!-- @component Tells a screen reader what happens from now on, and then what is asked. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Told } from "../api/types";

  let { events, prompt }: { events: Told[]; prompt: string } = $props();

  const KEPT = 12;
  const known = untrack(() => events.length);
  const first = $derived(Math.max(known, events.length - KEPT));
</script>

<div class="unseen" aria-live="polite" data-announcer>
  {#each events.slice(first) as event, index (first + index)}
    {#if event.text}<p>{event.text}</p>{/if}
  {/each}
  {#if prompt}{#key prompt}<p>{prompt}</p>{/key}{/if}
</div>
