<!-- @component A picked card's words and what can be done with it, in a bubble over the prompt line. -->
<script lang="ts">
  import cancel from "emblem:cancel";
  import type { Snippet } from "svelte";
  import { innerHeight } from "svelte/reactivity/window";
  import Emblem from "./Emblem.svelte";

  interface Props {
    /** The bubble lies level with this, and grows away from it. */
    card: Element | null;
    name: string;
    text: string;
    outcome?: string;
    warning?: boolean;
    onclose: () => void;
    /** The buttons. */
    children: Snippet;
  }

  let { card, name, text, outcome, warning = false, onclose, children }: Props = $props();

  const MARGIN = 4;

  function place(bubble: HTMLElement) {
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const room = bubble.parentElement!.getBoundingClientRect();
    const box = card?.getBoundingClientRect() ?? room;
    const left = box.left + (box.width - width) / 2 - room.left;
    const top = box.top > room.top ? room.bottom - height : room.top;
    bubble.style.left = `${Math.max(MARGIN, Math.min(room.width - width - MARGIN, left))}px`;
    bubble.style.top = `${Math.max(MARGIN, Math.min(innerHeight.current! - height - MARGIN, top)) - room.top}px`;
  }
</script>

<div class="picked" role="group" aria-label="The picked card" data-ways {@attach place}>
  <p class="text"><b>{name}.</b> {text}</p>
  {#if outcome}<p class={["outcome", warning ? "fault" : "faint"]}>{outcome}</p>{/if}
  <div class="actions">{@render children()}</div>
  <button class="close" aria-label="Put it back" onclick={onclose}><Emblem path={cancel} /></button>
</div>

<style>
  .picked {
    position: absolute;
    z-index: 8;
    display: flex;
    flex-wrap: wrap;
    align-content: space-between;
    align-items: center;
    gap: 4px 8px;
    width: min(100% - 8px, 30rem);
    min-height: min(100%, 7rem);
    padding: 7px 10px 8px;
    border: 1px solid var(--gold);
    border-radius: 12px;
    background: var(--grain), linear-gradient(var(--raised), var(--panel));
    box-shadow: 0 6px 24px #000;
    color: var(--ink);
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
  }
  :global(dialog) .picked {
    position: relative;
    inset: 0 !important;
  }
  .text {
    width: 100%;
    min-height: 26px;
    padding-right: 26px;
  }
  .outcome {
    flex: 9 1 9rem;
  }
  b {
    color: var(--gold);
  }
  .actions {
    flex: 1 1 auto;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .actions :global(.button) {
    flex: auto;
    gap: 0.3em;
    min-width: 4.6rem;
    min-height: 40px;
    padding-inline: 0.4em;
  }
  .close {
    position: absolute;
    inset: -4px -4px auto auto;
    padding: 11px;
    color: var(--faint);
    --emblem: 20px;
  }
  @container stage (max-width: 800px) or (max-height: 500px) {
    .picked {
      font-size: 0.83rem;
    }
    .actions :global(.button) {
      min-height: 36px;
    }
  }
</style>
