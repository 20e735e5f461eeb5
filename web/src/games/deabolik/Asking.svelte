<!-- @component The prompt line, with the answers that are not things on the table. -->
<script lang="ts">
  import Prompt from "../../parts/Prompt.svelte";
  import { counted } from "../../parts/words";
  import type { Turn } from "../client";
  import { textOf, titleOf } from "./cards";
  import { getReach } from "./reach.svelte";
  import type { Bargain } from "./trade/bargain.svelte";
  import type { View } from "./view";

  let { view, turn, bargain }: { view: View; turn: Turn; bargain: Bargain } = $props();

  /** For each kind of question, the moves that get a button. */
  const LABELS: Record<string, Record<string, string>> = {
    uniques: { done: "Go on" },
    window: { counter: "Counter", pass: "Pass" },
    "answer-the-call": { skip: "Skip turn", pay: "Lose half" },
    pick: { take: "Free pick", done: "Take none" },
    buying: { done: "Done" },
    "extra-eight": { done: "Done" },
    table: { abstain: "Abstain", done: "Done" },
    "crystal-ball": { done: "Done" },
    jump: { jump: "Jump ahead", pass: "Stay" },
    "tome-of-power": { pay: "Pay a Soul", pass: "Pass" },
    "staff-of-undead": { pass: "Keep none" },
    "discard-down": { done: "Done" },
  };

  const reach = getReach();
  let reached = $state<string | null>(null);

  const kind = $derived((view.question?.purchases_left ?? 3) < 3 ? "buying" : (view.question?.kind ?? ""));
  const answers = $derived(
    Object.entries(LABELS[kind] ?? {}).filter(([move]) => turn.moves.includes(move) || turn.refusals[move]),
  );
  const refusal = $derived(
    (reached && turn.refusals[reached]) || (reach.pointed && reach.refusalOf(reach.pointed)),
  );

  const prompt = $derived.by(() => {
    if (!reach.aim) return turn.prompt;
    return `${titleOf(reach.aim.card)}: choose ${reach.aim.named.length ? "the second Devil" : "a lit target"}.`;
  });

  const hint = $derived.by(() => {
    if (refusal) return refusal;
    if (reach.pointed) return reach.about(reach.pointed);
    if (reach.aim) return textOf(reach.aim.card);
    if (bargain.partners.length)
      return `Choose a lit Devil to bargain with. ${counted(view.offers_left, "offer")} left.`;
    if (reach.reinforcement) return "Choose cards from your hand. Your own Oaths are decoys, and come back.";
    if (kind === "pick-loot" && turn.moves.length)
      return `You have ${counted(view.question?.picks ?? 1, "pick")}.`;
    return "";
  });
</script>

{#snippet answer(label: string, onclick: () => void, main = false)}
  <button class={["button", { main }]} data-lit {onclick}>{label}</button>
{/snippet}

<Prompt turn={{ ...turn, prompt }} {hint} warning={Boolean(refusal)}>
  {#if reach.aim}
    {const bare = $derived(`cast ${reach.aim.card}`)}
    {#if turn.moves.includes(bare)}{@render answer("On myself", () => reach.play(bare))}{/if}
    {@render answer("Cancel", () => reach.letGo())}
  {:else if reach.reinforcement}
    {const move = $derived(reach.reinforcement)}
    {@render answer(
      reach.laid.length ? `Lay ${counted(reach.laid.length, "card")}` : "Lay nothing",
      () => reach.play(move),
      true,
    )}
  {:else}
    {#if bargain.partners.length}{@render answer("Trade", () => bargain.resume(), true)}
    {:else if bargain.pressing}{@render answer("Open the offer", () => bargain.resume(), true)}{/if}
    {#each answers as [move, label] (move)}
      {#if turn.refusals[move]}
        <button
          class="button"
          aria-disabled="true"
          title={turn.refusals[move]}
          onclick={() => (reached = move)}
          onfocus={() => (reached = move)}
          onblur={() => queueMicrotask(() => (reached = null))}
        >
          {label}
        </button>
      {:else}
        {@render answer(label, () => reach.play(move), move === "counter")}
      {/if}
    {/each}
  {/if}
</Prompt>

<style>
  [aria-disabled] {
    opacity: 0.5;
    cursor: default;
  }
  @container stage (max-width: 700px) or (max-height: 500px) {
    .button {
      padding-inline: 0.6em;
    }
  }
</style>
