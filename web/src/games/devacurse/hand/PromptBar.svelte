<!-- @component What is asked, with the answers that are not cards on the table. -->
<script lang="ts">
  import { byFinger } from "../../../app/input.svelte";
  import { confirmation } from "../../../parts/confirmation.svelte";
  import Dialog from "../../../parts/Dialog.svelte";
  import PendingChoice from "../../../parts/PendingChoice.svelte";
  import Prompt from "../../../parts/Prompt.svelte";
  import { cenotaphSpotOf, previewOf } from "../actions";
  import CardGrid from "../cards/CardGrid.svelte";
  import { getBoard } from "../context";
  import { aimedEffect, captionOf } from "../labels";
  import CardActions from "./CardActions.svelte";

  const { view, turn, selection } = $derived.by(getBoard());

  const ADVICE: Record<string, string> = {
    "keep-or-redraw": "Either way you then draw two more. Any card but a hero can be a prayer.",
    "second-draw": "A hand over seven is cut down, and an empty universe ends the duel.",
    pray: "Prayers pay for everything, so lay one in most spirals.",
    calling: "Choose a lit card. Your prayers pay for it by themselves.",
    muster: "A guardian stops only a hero, and neither attacks nor blocks in this spiral.",
    "hero-go": "A hero fights the guardian, if there is one, and keeps its wounds.",
    go: "A soldier that attacks is turned, and cannot block in this spiral.",
  };

  const ONLY_PRAYERS = "You can still make blessings, or sacrifice a turned prayer.";
  const NOTHING_TO_DO: Record<string, string> = {
    calling: "Nothing can be called now. A turned prayer can still be sacrificed.",
    muster: ONLY_PRAYERS,
    go: ONLY_PRAYERS,
  };

  const kind = $derived(view.question?.kind ?? "");
  const side = $derived(view.sides[view.seat ?? 0]);
  const buttons = $derived(selection.legal.filter(({ parts }) => !parts.card && !parts.target));
  const nothingLit = $derived(
    selection.legal.every(({ parts }) => parts.blessing || ["pass", "done"].includes(parts.verb)),
  );

  /** The card whose target is being chosen. */
  const aimed = $derived(selection.targets && view.cards[selection.picked?.card ?? view.question!.card!]);
  const moveAimedAt = (buried: string) => selection.targets?.get(cenotaphSpotOf(buried));
  const buriedTargets = $derived(side.cenotaph.filter(moveAimedAt));
  let cenotaphOpen = $derived(buriedTargets.length > 0);

  function chooseBuried(card: string, pressed: Element) {
    const action = { label: "Choose it", act: () => selection.play(moveAimedAt(card)!) };
    confirmation.press(pressed, { ...captionOf(view, { card }), actions: [action] });
  }

  const refusal = $derived(selection.picked ? "" : selection.pointed?.refusal);
  const hint = $derived.by(() => {
    const { picked, pointed, legal, forecast, previewed } = selection;
    if (aimed) return aimedEffect(view, picked);
    if (picked) return "";
    const preview = pointed ? previewOf(pointed) : "";
    if (preview || !legal.length) return preview;
    if (forecast && kind === "flashes") return `As it stands: ${previewed!.preview}`;
    if (forecast && kind === "block") {
      const mayBlock = legal.some(({ parts }) => parts.verb === "block");
      const how = mayBlock ? ` ${byFinger() ? "Tap" : "Point at"} a blocker to see the fight.` : "";
      return `Unblocked: ${previewed!.preview}${how}`;
    }
    // A lesson gives its own advice.
    if (turn.narrowed || turn.automatic || (nothingLit && !side.temple.length)) return "";
    return (nothingLit ? NOTHING_TO_DO : ADVICE)[kind] ?? "";
  });
</script>

<div class="prompt-bar">
  <Prompt
    turn={aimed ? { ...turn, prompt: `Choose a target for ${aimed.name}.` } : turn}
    {hint}
    warning={Boolean(refusal || selection.forecast?.loses) && !aimed}
  >
    {#if buriedTargets.length && !cenotaphOpen}
      <button class="button main" data-lit onclick={() => (cenotaphOpen = true)}>Open the cenotaph</button>
    {/if}
    {#if selection.aiming}
      <button class="button" onclick={() => selection.drop()}>Cancel</button>
    {:else if !selection.picked}
      {#each buttons as move, place (move.text)}
        {const main = $derived(nothingLit || (buttons.length > 1 && !place))}
        <button class={["button", { main }]} data-lit onclick={() => selection.play(move)}>
          {move.parts.button}
        </button>
      {/each}
    {/if}
  </Prompt>
  {#if selection.picked && !selection.aiming}<CardActions card={selection.picked} />{/if}
</div>

{#if cenotaphOpen}
  <Dialog
    title="Choose from your cenotaph"
    width="48rem"
    onclose={() => (selection.aiming ? selection.drop() : (cenotaphOpen = false))}
  >
    <p>{hint}</p>
    <CardGrid cards={buriedTargets} choose={chooseBuried} />
    {#snippet actions()}<PendingChoice inDialog />{/snippet}
  </Dialog>
{/if}

<style>
  .prompt-bar {
    position: relative;
  }
  .prompt-bar:has(:global([data-ways])) :global([data-prompt]) {
    opacity: 0;
  }
</style>
