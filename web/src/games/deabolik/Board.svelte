<script lang="ts">
  import { tick, untrack } from "svelte";
  import { focusAnswer, isAdrift, stepThroughAnswers } from "../../parts/focus";
  import type { Turn } from "../client";
  import Asking from "./Asking.svelte";
  import Choosing from "./devils/Choosing.svelte";
  import Devils from "./devils/Devils.svelte";
  import OpenHands from "./hand/OpenHands.svelte";
  import OwnHand from "./hand/OwnHand.svelte";
  import Middle from "./middle/Middle.svelte";
  import { Reach, setReach } from "./reach.svelte";
  import { Bargain } from "./trade/bargain.svelte";
  import Trade from "./trade/Trade.svelte";
  import type { View } from "./view";

  let { view, names, turn }: { view: View; names: string[]; turn: Turn } = $props();

  const bargain = new Bargain(() => ({ view, turn }));
  const reach = setReach(new Reach(() => ({ view, turn }), bargain));
  const asked = $derived(turn.moves.length > 0);
  const kind = $derived(view.shown ? null : view.question?.kind);

  // Nothing half done outlasts its question, and an earlier tap must not count as the first of two.
  $effect.pre(() => {
    void asked;
    untrack(() => reach.letGo());
  });

  $effect.pre(() => {
    if (kind !== "reinforce") reach.laid = [];
  });

  function onkeydown(event: KeyboardEvent) {
    if (!asked || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") reach.letGo();
    stepThroughAnswers(event);
  }

  /** A press may take away the very thing that had the focus. */
  async function keepFocus() {
    await tick();
    if (asked && isAdrift(document.activeElement)) focusAnswer();
  }

  function onpointerdown({ target }: PointerEvent) {
    if (!(target as Element).closest("[data-piece]")) reach.opened = reach.pointed = null;
  }
</script>

<svelte:window
  {onkeydown}
  onkeyup={({ key }) => ["Enter", " ", "Escape"].includes(key) && keepFocus()}
  {onpointerdown}
/>

<div class={["board", { choosing: view.phase === "choose", handless: view.seat === null }]}>
  {#if view.phase === "choose"}
    <Choosing {view} {names} />
  {:else}
    <Devils {view} {names} {turn} />
    <Middle {view} {turn} />
  {/if}
  <div class="prompt"><Asking {view} {turn} {bargain} /></div>
  {#if view.phase !== "choose"}
    {#if view.seat !== null}
      <OwnHand {view} devil={view.devils[view.seat]} aside={reach.laid} />
    {:else if view.devils.every(({ hand }) => hand)}
      <OpenHands {view} />
    {/if}
  {/if}
</div>

{#if bargain.shown && view.seat !== null}<Trade {view} {turn} {bargain} seat={view.seat} />{/if}

<style>
  .board {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    max-width: 1500px;
    height: 100%;
    margin: auto;
    padding: 10px 12px 0;
  }
  .choosing {
    grid-template-rows: minmax(0, 1fr) auto;
  }
  .prompt {
    margin: 0 -12px;
  }
  .handless .prompt {
    margin-bottom: -14px;
  }
  @container stage (max-width: 700px) {
    .board {
      padding: 4px 5px 0;
    }
    .prompt {
      margin: 0 -5px -6px;
    }
    .choosing .prompt {
      margin-bottom: 0;
    }
    .handless .prompt {
      margin-bottom: -28px;
    }
  }
  /* On a short phone the table scrolls a little, so that the market can still be read. */
  @container stage (max-width: 700px) and (max-height: 700px) {
    .board {
      overflow: hidden auto;
    }
    .board:not(.choosing) {
      grid-template-rows: auto minmax(240px, 1fr) auto auto;
    }
  }
</style>
