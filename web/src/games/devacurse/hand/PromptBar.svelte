<!-- @component What is asked, with the answers that are not cards on the table. -->
<script lang="ts">
  import { byFinger } from "../../../app/input.svelte";
  import Prompt from "../../../parts/Prompt.svelte";
  import { capital } from "../../../parts/words";
  import { namesCardOffTable, previewOf, type Move } from "../actions";
  import { wordsOf } from "../cards/row";
  import { getBoard } from "../context";
  import { aimedEffect } from "../labels";
  import CardActions from "./CardActions.svelte";
  import CardChooser from "./CardChooser.svelte";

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
  /** A mode, or a value for X. There may be too many for the prompt's line. */
  const isAnOption = ({ parts }: Move) => ["choose", "x"].includes(parts.verb);
  const options = $derived(selection.legal.filter(isAnOption));
  const buttons = $derived(
    selection.legal.filter((move) => !move.parts.card && !move.parts.target && !isAnOption(move)),
  );
  const nothingLit = $derived(
    selection.legal.every(({ parts }) => parts.blessing || ["pass", "done"].includes(parts.verb)),
  );

  /** The card whose target is being chosen. */
  const aimed = $derived(selection.targets && view.cards[selection.picked?.card ?? view.question!.card!]);
  const isFirstTarget = $derived(
    selection.picked || !(view.question?.is_a_cost || view.question?.targets?.length),
  );
  const offTable = $derived(
    [...(selection.targets?.values() ?? selection.legal.filter(({ parts }) => parts.verb === "take"))].filter(
      namesCardOffTable,
    ),
  );
  let choosing = $derived(offTable.length > 0 && !turn.automatic);

  const refusal = $derived(selection.picked ? "" : selection.pointed?.refusal);
  const hint = $derived.by(() => {
    const { picked, pointed, legal, forecast, previewed } = selection;
    if (aimed) return aimedEffect(view, picked);
    if (picked) return "";
    const preview = pointed ? previewOf(pointed) : "";
    if (preview || !legal.length) return preview;
    if (kind === "respond") return capital(wordsOf(view.cards[view.question!.card!]));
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
    turn={aimed && isFirstTarget ? { ...turn, prompt: `Choose a target for ${aimed.name}.` } : turn}
    {hint}
    warning={Boolean(refusal || selection.forecast?.loses) && !aimed}
  >
    {#if offTable.length && !choosing}
      <button class="button main" data-lit onclick={() => (choosing = true)}>
        {aimed ? "Open the cenotaph" : "Show the cards"}
      </button>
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
  {#if options.length && !turn.automatic && !selection.picked}
    <div class="options buttons" role="group" aria-label={turn.prompt}>
      {#each options as move (move.text)}
        <button class="button main" aria-label={move.label} data-lit onclick={() => selection.play(move)}>
          {move.parts.button}
        </button>
      {/each}
    </div>
  {/if}
  {#if selection.picked && !selection.aiming}<CardActions card={selection.picked} />{/if}
</div>

{#if choosing}
  <CardChooser
    moves={offTable}
    others={selection.aiming ? [] : buttons}
    hint={aimed ? hint : turn.prompt}
    onclose={() => (selection.aiming ? selection.drop() : (choosing = false))}
  />
{/if}

<style>
  .prompt-bar {
    position: relative;
  }
  .prompt-bar:has(:global([data-ways])) :global([data-prompt]) {
    opacity: 0;
  }
  .options {
    position: absolute;
    z-index: 5;
    inset: calc(100% - 26px) 0 auto;
    width: fit-content;
    max-width: 100%;
    max-height: 116px;
    margin: auto;
    padding: 6px;
    gap: 6px;
    overflow-y: auto;
    border-radius: 12px;
    background: #000d;
  }
  .options .button {
    min-width: 44px;
    padding-inline: 0.7em;
    font-size: 0.95rem;
    line-height: 1.1;
  }
</style>
