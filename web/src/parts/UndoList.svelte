<!-- @component What has been deleted, with an Undo for each. -->
<script lang="ts">
  import cancel from "emblem:cancel";
  import { tick, untrack } from "svelte";
  import type { Deletions } from "../app/undo.svelte";
  import Emblem from "./Emblem.svelte";

  let { deletions }: { deletions: Deletions } = $props();

  const id = $props.id();
  let list = $state<HTMLElement>();
  let count = untrack(() => deletions.list.length);

  // The button that was pressed has gone with what it deleted, so the focus needs a new place.
  $effect(() => {
    if (deletions.list.length > count) void tick().then(() => list?.querySelector("button")?.focus());
    count = deletions.list.length;
  });
</script>

{#if deletions.list.length}
  <ul aria-label="Deleted" bind:this={list}>
    {#each deletions.list as deletion, place (deletion)}
      <li>
        <span id="{id}-{place}">{deletion.text}</span>
        <button
          class="button small"
          type="button"
          aria-describedby="{id}-{place}"
          onclick={() => deletions.undo(deletion)}
        >
          Undo
        </button>
        <button class="dismiss" type="button" aria-label="Dismiss" onclick={() => deletions.drop(deletion)}>
          <Emblem path={cancel} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    margin-block: 0.4rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.3rem 0.3rem 0.3rem 0.8rem;
    border: 1px dashed var(--line);
    border-radius: 10px;
    background: var(--night);
    text-align: left;
    overflow-wrap: anywhere;
  }
  span {
    flex: 1;
  }
  button {
    flex: none;
  }
  .dismiss {
    padding: 0.6rem;
    color: var(--faint);
  }
</style>
