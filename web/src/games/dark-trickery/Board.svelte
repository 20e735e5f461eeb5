<script lang="ts">
  import { byFinger, input } from "../../app/input.svelte";
  import Candles from "../../parts/Candles.svelte";
  import Hand from "../../parts/Hand.svelte";
  import Prompt from "../../parts/Prompt.svelte";
  import type { Turn } from "../client";
  import { faceOf, nameOf, SUIT_ORDER, SUITS } from "./cards";
  import Felt from "./Felt.svelte";
  import Gate from "./Gate.svelte";
  import Omens from "./Omens.svelte";
  import OpenHands from "./OpenHands.svelte";
  import { previewOf } from "./outlook";
  import Supply from "./Supply.svelte";
  import type { Suit, View } from "./view";

  let { view, names, turn }: { view: View; names: string[]; turn: Turn } = $props();

  const asked = $derived(turn.moves.length > 0);
  /** The card or the gate that is being considered. */
  let pointed = $state<string | null>(null);

  // A tap made before the question was asked must not count as the first of two.
  $effect.pre(() => {
    if (asked && input.kind === "touch") pointed = null;
  });

  const hand = $derived(
    (view.seat === null ? [] : (view.hands[view.seat] ?? [])).map((id) => ({
      id,
      face: faceOf(id, view.elder),
      move: `play ${id}`,
      preview: previewOf(view, id),
    })),
  );
  const outlook = $derived((pointed && view.previews[pointed]) || view.winning);
  const move = $derived(`${view.phase} ${pointed}`);
  const refusal = $derived(turn.refusals[move]);

  const hint = $derived.by(() => {
    if (refusal) return refusal;
    if (!asked) return "";
    if (!pointed || !turn.moves.includes(move)) {
      if (view.phase === "move") return "Choose a lit gate to take its cube.";
      if (view.phase === "cull") return "Choose a card to cull it.";
      return `${byFinger() ? "Tap" : "Point at"} a card to see what it would do.`;
    }
    const again = input.kind === "touch" ? " Tap again to confirm." : "";
    if (view.phase === "cull") return `Remove ${nameOf(pointed)} from the game.${again}`;
    if (view.owed) return `Move a cube from ${SUITS[pointed as Suit].name} to ${SUITS[view.owed].name}.`;
    return `${previewOf(view, pointed)}${again}`;
  });
</script>

<div class={["board", { handless: view.seat === null }]}>
  <ul class="gates" aria-label="The five gates">
    {#each SUIT_ORDER as suit (suit)}
      <Gate
        {suit}
        {view}
        {turn}
        outlook={outlook?.gate === suit ? outlook : null}
        onpoint={(gate) => (pointed = gate)}
      />
    {/each}
  </ul>
  <div class="side omens"><Omens {view} /></div>
  <div class="side supply"><Supply {view} /></div>
  <div class="middle"><Felt {view} {names} {turn} bind:pointed /></div>
  <div class="prompt">
    <Prompt {turn} {hint} warning={Boolean(refusal || (asked && pointed && outlook?.loses))}>
      {#if turn.moves.includes("leave")}
        <button class="button" data-lit onclick={() => turn.play("leave")}>Leave them</button>
      {:else if turn.moves.includes("done")}
        <button class="button" data-lit onclick={() => turn.play("done")}>Keep the rest</button>
      {/if}
    </Prompt>
  </div>
  <div class="hand">
    {#if view.seat !== null}
      <div class="light"><Candles /></div>
      <div class="light right"><Candles /></div>
    {/if}
    {#if view.seat !== null}
      <Hand label="Your hand" cards={hand} {turn} bind:pointed source="pile" />
    {:else if view.hands.every(Boolean)}
      <OpenHands {view} {names} />
    {/if}
  </div>
</div>

<style>
  .board {
    --gate: min(17.5cqw, 20cqh, 230px);
    --under: 56px;
    --cube: min(20px, var(--gate) / 7.8);
    --omen: min(8.6cqh, 88px);
    --pile: min(7cqh, 70px);
    --bowl: min(10cqh, 96px);
    display: grid;
    grid-template:
      "gates gates gates" auto
      "omens middle supply" minmax(0, 1fr)
      "prompt prompt prompt" auto
      "hand hand hand" auto
      / 116px minmax(0, 1fr) 116px;
    gap: 0 6px;
    max-width: 1400px;
    height: 100%;
    margin: auto;
    padding-top: 14px;
  }
  .gates {
    grid-area: gates;
    display: flex;
    justify-content: space-evenly;
    margin-bottom: 12px;
    padding: 0 1cqw;
  }
  .side {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    font-size: 0.95rem;
    white-space: nowrap;
  }
  .omens {
    grid-area: omens;
  }
  .supply {
    grid-area: supply;
  }
  .middle {
    grid-area: middle;
  }
  .prompt {
    grid-area: prompt;
    position: relative;
    margin-top: 16px;
  }
  .hand {
    grid-area: hand;
    --card: min(14.2cqh, 14.5cqw, 160px);
    --card-gap: 2px;
    position: relative;
    padding: 12px 0 26px;
  }
  .light {
    position: absolute;
    inset: auto auto 26px 4cqw;
  }
  .right {
    inset: auto 4cqw 26px auto;
    scale: -1 1;
  }
  @container stage (max-width: 1000px) {
    .light {
      display: none;
    }
  }
  .handless .hand {
    padding: 0;
  }
  @container stage (min-width: 701px) and (max-height: 780px) {
    .board {
      --gate: min(17.5cqw, 18cqh);
      --under: 46px;
      padding-top: 8px;
    }
    .gates {
      margin-bottom: 8px;
      font-size: 0.875rem;
    }
    .prompt {
      margin-top: 10px;
    }
    .hand {
      --card: min(13cqh, 14.5cqw);
      padding: 8px 0 16px;
    }
  }
  @container stage (max-width: 700px) {
    .board {
      --gate: 18.4cqw;
      --under: 72px;
      --cube: 14px;
      --omen: 30px;
      --pile: 25px;
      --bowl: 44px;
      --pile-flow: row;
      --label-flow: column;
      grid-template:
        "omens supply" 48px
        "gates gates" auto
        "middle middle" minmax(0, 1fr)
        "prompt prompt" auto
        "hand hand" auto
        / 1fr 1fr;
      gap: 0;
      padding-top: 4px;
    }
    .gates {
      margin: 15px 0 4px;
      padding: 0;
      font-size: 0.8rem;
    }
    .side {
      flex-direction: row;
      font-size: 0.85rem;
      line-height: 1.15;
    }
    .middle {
      padding: 0 6px;
    }
    .prompt {
      margin-top: 8px;
    }
    .hand {
      --card: min(18.2cqw, 10cqh);
      --card-gap: -1.4cqw;
      padding: 4px 0 16px;
    }
    .handless .prompt {
      margin-bottom: -44px;
    }
  }
  @container stage (max-width: 700px) and (max-height: 720px) {
    .board {
      --under: 62px;
      --cube: 11px;
    }
    .hand {
      --card-gap: -0.6cqw;
      padding-bottom: 10px;
    }
    .handless .prompt {
      margin-bottom: -32px;
    }
  }
</style>
