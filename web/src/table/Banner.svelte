<script lang="ts">
  import type { Snippet } from "svelte";
  import { input } from "../app/input.svelte";
  import { focusAnswer, isFocusIdle } from "../parts/focus";

  let { text, grave = false, children }: { text: string; grave?: boolean; children?: Snippet } = $props();

  // An answered banner would take the focus away with it.
  $effect(
    () => () =>
      queueMicrotask(() => input.kind === "keys" && isFocusIdle(document.activeElement) && focusAnswer()),
  );
</script>

<div class={["banner", { grave }]}>
  <p role="alert">{text}</p>
  {#if children}<div class="buttons">{@render children()}</div>{/if}
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 1rem;
    max-width: 100%;
    padding: 0.5rem 0.7rem 0.5rem 1rem;
    border: 1px solid var(--gold);
    border-radius: 12px;
    background: var(--grain), var(--raised);
    box-shadow: 0 10px 30px #000;
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .grave {
    border-color: var(--danger);
    background: #35130f;
  }
</style>
