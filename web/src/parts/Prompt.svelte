<!-- @component The line that says what is asked. It also keeps the focus on what can answer. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { input } from "../app/input.svelte";
  import type { Turn } from "../games/client";
  import { focusAnswer, isAdrift } from "./focus";

  interface Props {
    turn: Turn;
    /** What the thing pointed at would do, or why it cannot be used. */
    hint?: string;
    warning?: boolean;
    /** Buttons for the answers that are not things on the table. */
    children?: Snippet;
  }

  let { turn, hint = "", warning = false, children }: Props = $props();

  const asked = $derived(turn.moves.length > 0);

  // The thing that was just used has left the table, and would take the focus with it.
  $effect(() => {
    const spent = document.activeElement?.matches(asked ? "[data-spot]:not([data-lit])" : "[data-spot]");
    if (spent || isAdrift(document.activeElement)) untrack(() => input.kind && focusAnswer());
  });
</script>

<div class={["prompt", { asked }]}>
  <div class="ask">
    <p tabindex="-1" data-prompt>{turn.prompt}</p>
    {@render children?.()}
  </div>
  <p class={["hint", { warning }]} aria-live={input.kind === "touch" ? "polite" : "off"} data-hint>{hint}</p>
</div>

<style>
  .prompt {
    display: grid;
    grid-template-rows: 46px 30px;
    text-align: center;
    line-height: 1.15;
  }
  .ask {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 0 10px;
    background: linear-gradient(90deg, transparent, #0009 25% 75%, transparent);
    border-block: 1px solid;
    border-image: linear-gradient(90deg, transparent, var(--line), transparent) 1;
    font-size: 1.15rem;
  }
  .ask :global(.button) {
    flex: none;
    min-height: 40px;
    font-size: 0.95rem;
  }
  .asked .ask {
    border-image: linear-gradient(90deg, transparent, var(--lit), transparent) 1;
    background: linear-gradient(90deg, transparent, color-mix(in srgb, var(--gold) 20%, #000a), transparent);
    color: var(--lit);
    font-weight: 700;
  }
  .hint {
    position: relative;
    z-index: 3;
    padding: 4px 8px 0;
    color: var(--ink);
    text-shadow: 0 1px 3px #000;
    pointer-events: none;
  }
  .warning {
    color: var(--danger);
  }
  @container stage (max-height: 780px) {
    .prompt {
      grid-template-rows: 42px 24px;
    }
  }
  @container stage (max-width: 700px) {
    .prompt {
      grid-template-rows: 52px 50px;
    }
    .ask {
      gap: 8px;
      font-size: 0.94rem;
      line-height: 1.1;
    }
    .hint {
      font-size: 0.85rem;
    }
  }
  @container stage (max-width: 700px) and (max-height: 720px) {
    .prompt {
      grid-template-rows: 48px 36px;
    }
    .ask {
      font-size: 0.875rem;
    }
  }
</style>
