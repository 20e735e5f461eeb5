<script lang="ts">
  import lotus from "emblem:lotus";
  import { untrack } from "svelte";
  import { byFinger } from "../../app/input.svelte";
  import Candles from "../../parts/Candles.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import { stepThroughAnswers } from "../../parts/focus";
  import type { Turn } from "../client";
  import Asking from "./hand/Asking.svelte";
  import Held from "./hand/Held.svelte";
  import Middle from "./middle/Middle.svelte";
  import Spotlight from "./middle/Spotlight.svelte";
  import { Picking } from "./picking.svelte";
  import Half from "./side/Half.svelte";
  import type { View } from "./view";

  let { view, names, turn }: { view: View; names: string[]; turn: Turn } = $props();

  const picking = new Picking(() => ({ view, turn }));
  const near = $derived(view.seat ?? 0);

  // What was picked belongs to one question, and to the table as it then stood.
  const question = $derived(turn.moves.join() || view);
  $effect.pre(() => {
    if (question) untrack(() => picking.clear());
  });

  function onkeydown(event: KeyboardEvent) {
    if (document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") picking.drop();
    stepThroughAnswers(event);
  }

  function onpointerdown({ target }: PointerEvent) {
    const pressed = (target as Element).closest<HTMLElement>("button, dialog, [data-ways]");
    const spot = pressed?.dataset.spot;
    // A finger that goes on to another card starts afresh with it.
    const movedOn = byFinger() && !picking.aiming && spot && spot !== picking.picked?.spot;
    if (!pressed || movedOn) picking.drop();
  }
</script>

<svelte:window {onkeydown} {onpointerdown} />

<div class="board">
  <div class="mandala"><Emblem path={lotus} /></div>
  <div class="sides">
    <Half {view} {turn} {picking} seat={1 - near} name={names[1 - near]} far />
    <Middle {view} {names} />
    <Half {view} {turn} {picking} seat={near} name={names[near]} far={false} />
  </div>
  <div class="held">
    <div class="candles"><Candles /></div>
    <Held
      {view}
      {turn}
      {picking}
      seat={near}
      label="{view.seat === null ? `${names[near]}'s` : 'Your'} hand"
    />
    <div class="candles"><Candles /></div>
  </div>
  <Asking {view} {turn} {picking} />
  <Spotlight {view} />
</div>

<style>
  .board {
    --margin: 194px;
    position: relative;
    height: 100cqh;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    padding: 10px 14px 0;
    isolation: isolate;
  }
  .sides {
    display: grid;
    grid-template: minmax(0, 1fr) auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .board > :global(.asking) {
    margin-top: 8px;
  }
  .mandala {
    position: absolute;
    z-index: -1;
    inset: 36% auto auto calc(50% + 169px);
    padding: 4cqh;
    border: 6px double;
    border-radius: 50%;
    color: var(--gold);
    opacity: 0.09;
    translate: -50% -50%;
    --emblem: 22cqh;
  }
  .mandala::before {
    content: "";
    position: absolute;
    inset: -60%;
    background: repeating-conic-gradient(var(--gold) 0 1.2deg, transparent 1.2deg 5deg);
    mask: radial-gradient(closest-side, transparent 49%, #000 50%, transparent);
  }
  /* Under the prompt line, but before it for a keyboard, which should come to the cards first. */
  .held {
    order: 1;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: end;
    gap: 16px;
  }
  .candles {
    padding: 0 10px 18px;
  }
  @container stage (max-width: 800px) or (max-height: 500px) {
    .board {
      padding: 4px 6px 0;
    }
    .board > :global(.asking) {
      margin-top: 3px;
    }
    .mandala {
      left: calc(50% + 33px);
      padding: 3cqh;
      --emblem: 11cqh;
    }
    .held {
      grid-template-columns: minmax(0, 1fr);
    }
    .candles {
      display: none;
    }
  }
  /* Above a replay's controls, the zones need the hint's empty line. */
  @container stage (max-width: 519px) and (max-height: 490px) {
    .board > :global(.asking) {
      margin-bottom: -30px;
    }
  }
  /* Sideways, the zones lie to the left. The players, the question and the hand are a column beside them. */
  @container stage (min-width: 520px) and (max-height: 500px) {
    .board {
      --aside: 42cqw;
      grid-template: "sides asking" minmax(0, 1fr) "sides held" auto / minmax(0, 1fr) var(--aside);
      column-gap: 4px;
      padding: 40px 4px 38px;
    }
    .sides {
      grid-area: sides;
      margin: -37px 0 -35px;
    }
    .board > :global(.asking) {
      grid-area: asking;
      align-self: center;
      margin: 0;
    }
    .held {
      grid-area: held;
    }
    .mandala {
      inset: 50% auto auto 31cqw;
    }
  }
</style>
