<!-- @component The choice that waits for its second tap. A touch anywhere else drops it. -->
<script lang="ts">
  import { confirmation } from "./confirmation.svelte";
  import ActionBubble from "./ActionBubble.svelte";

  /** A modal would hide the prompt line, so it shows the choices that are made in it. */
  let { inDialog = false }: { inDialog?: boolean } = $props();

  const { pending } = $derived(confirmation);

  function onpointerdown({ target }: PointerEvent) {
    const touched = target as Element;
    if (!touched.closest("[data-ways]") && !pending?.owner.contains(touched)) confirmation.drop();
  }
</script>

<svelte:window {onpointerdown} onkeydown={({ key }) => key === "Escape" && confirmation.drop()} />

{#if pending && Boolean(pending.owner.closest("dialog")) === inDialog}
  {const { actions, ...words } = $derived(pending.choice)}
  <ActionBubble card={pending.owner} {...words} onclose={() => confirmation.drop()}>
    {#each actions as action, index (action.label)}
      <button class={["button", { main: !index }]} data-lit onclick={() => confirmation.confirm(action)}>
        {action.label}
      </button>
    {/each}
  </ActionBubble>
{/if}
