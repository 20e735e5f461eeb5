<!-- @component The prompt line, with the answers that are not things on the table. -->
<script lang="ts">
  import Prompt from "../../parts/Prompt.svelte";
  import { counted } from "../../parts/words";
  import type { Turn } from "./types";
  import { textOf, titleOf } from "./cards";
  import { getPicker } from "./movePicker.svelte";
  import { castsOf, isAimed, offered, reinforcing } from "./pieceMoves";
  import type { View } from "./schema";
  import type { OfferDraft } from "./trade/offerDraft.svelte";

  let { view, turn, draft }: { view: View; turn: Turn; draft: OfferDraft } = $props();

  const picker = getPicker();
  /** The refused answer that is being tried. */
  let tried = $state<string | null>(null);

  const kind = $derived(view.question?.kind);
  // Passing comes last, and the auction has a button of its own for it.
  const answers = $derived(kind === "bid" ? [] : [...offered(turn, "answer"), ...offered(turn, "pass")]);
  const reinforcement = $derived(reinforcing(turn, picker.laid));
  const refusal = $derived(
    answers.find(({ text }) => text === tried)?.refusal ??
      (picker.pointed && picker.refusalOf(picker.pointed)),
  );

  const prompt = $derived.by(() => {
    if (!picker.aim) return turn.prompt;
    return `${titleOf(picker.aim.card)}: choose ${picker.aim.seats.length ? "the second Devil" : "a lit target"}.`;
  });

  const hint = $derived.by(() => {
    if (refusal) return refusal;
    if (picker.pointed) return picker.hintFor(picker.pointed);
    if (picker.aim) return textOf(picker.aim.card);
    if (draft.partners.length)
      return `Choose a lit Devil to bargain with. ${counted(view.offers_left, "offer")} left.`;
    if (reinforcement) return "Choose cards from your hand. Your own Oaths are decoys, and come back.";
    if (kind === "pick-loot" && turn.offered.length)
      return `You have ${counted(view.question?.picks ?? 1, "pick")}.`;
    return "";
  });
</script>

{#snippet answer(label: string, onclick: () => void, main = false)}
  <button class={["button", { main }]} data-lit {onclick}>{label}</button>
{/snippet}

<Prompt turn={{ ...turn, prompt }} {hint} warning={Boolean(refusal)}>
  {#if picker.aim}
    {#each castsOf(turn, picker.aim.card).filter((cast) => !isAimed(cast)) as cast (cast.text)}
      {@render answer("On myself", () => picker.play(cast))}
    {/each}
    {@render answer("Cancel", () => picker.cancel())}
  {:else if reinforcement}
    {@render answer(
      picker.laid.length ? `Lay ${counted(picker.laid.length, "card")}` : "Lay nothing",
      () => picker.play(reinforcement),
      true,
    )}
  {:else}
    {#if draft.partners.length}{@render answer("Trade", () => draft.resume(), true)}
    {:else if draft.awaited}{@render answer("Open the offer", () => draft.resume(), true)}{/if}
    {#each answers as move (move.text)}
      {#if move.refusal}
        <button
          class="button"
          aria-disabled="true"
          title={move.refusal}
          onclick={() => (tried = move.text)}
          onfocus={() => (tried = move.text)}
          onblur={() => queueMicrotask(() => (tried = null))}
        >
          {move.parts.caption}
        </button>
      {:else}
        {@render answer(move.parts.caption, () => picker.play(move), Boolean(move.parts.card))}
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
