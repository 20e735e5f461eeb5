<script lang="ts">
  import { tick, untrack } from "svelte";
  import { focusAnswer, isFocusIdle, stepThroughAnswers } from "../../parts/focus";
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

  // Nothing half done outlasts its question.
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
    if (asked && isFocusIdle(document.activeElement)) focusAnswer();
  }

  function onpointerdown({ target }: PointerEvent) {
    if (!(target as Element).closest("[data-piece], [data-ways]")) reach.opened = reach.pointed = null;
  }
</script>

<svelte:window
  {onkeydown}
  onkeyup={({ key }) => ["Enter", " ", "Escape"].includes(key) && keepFocus()}
  {onpointerdown}
/>

<div
  class={[
    "board",
    { choosing: view.phase === "choose", looting: kind === "pick-loot", handless: view.seat === null },
  ]}
>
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
  @container stage (max-width: 700px) or (max-height: 500px) {
    .board {
      padding: 4px 5px 0;
    }
    .prompt {
      margin: 0 -5px 3px;
    }
    /* The loot's names need the room, and its hint is one line. */
    .looting .prompt {
      margin-bottom: -10px;
    }
    .choosing .prompt {
      margin-bottom: 0;
    }
    .handless .prompt {
      margin-bottom: -28px;
    }
  }
  /* Sideways, the Devils and the hand lie to the left of the middle and the question. */
  @container stage (min-width: 520px) and (max-height: 500px) {
    .board:not(.choosing) {
      grid-template:
        "devils event phases discards" auto
        "devils felt felt felt" minmax(0, 1fr)
        "ranking felt felt felt" auto
        "hand prompt prompt prompt" auto
        / max(290px, 44cqw) minmax(0, auto) minmax(0, 1fr) auto;
      gap: 2px 6px;
      padding: 3px 4px 0;
    }
    .board:not(.choosing) .prompt {
      grid-area: prompt;
      margin: 0 -4px;
    }
    .board.handless .prompt {
      margin-bottom: -30px;
    }
  }
</style>
