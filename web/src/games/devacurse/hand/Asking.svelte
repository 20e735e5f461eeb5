<!-- @component What is asked, with the answers that are not cards on the table. -->
<script lang="ts">
  import { byFinger } from "../../../app/input.svelte";
  import { confirmation } from "../../../parts/confirmation.svelte";
  import Dialog from "../../../parts/Dialog.svelte";
  import PendingChoice from "../../../parts/PendingChoice.svelte";
  import Prompt from "../../../parts/Prompt.svelte";
  import type { Turn } from "../../client";
  import { captionOf } from "../cards/caption";
  import Spread from "../cards/Spread.svelte";
  import type { Picking } from "../picking.svelte";
  import { outlookOf, previewWords } from "../telling";
  import type { View } from "../view";
  import Ways from "./Ways.svelte";

  let { view, turn, picking }: { view: View; turn: Turn; picking: Picking } = $props();

  const ANSWERS: Record<string, Record<string, string>> = {
    "keep-or-redraw": { keep: "Keep", redraw: "Redraw" },
    "second-draw": { draw: "Draw", pass: "Pass" },
    calling: { done: "Go on" },
    muster: { done: "Go on" },
    block: { pass: "Take it" },
  };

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
  const answers = $derived(
    Object.entries(ANSWERS[kind] ?? { pass: "Pass" }).filter(([move]) => turn.moves.includes(move)),
  );
  const nothingLit = $derived(turn.moves.every((move) => /^(pass|done|deplete|sacrifice)\b/.test(move)));

  /** The card whose target is being chosen. */
  const aimer = $derived(
    picking.targets ? view.cards[picking.picked?.card ?? view.question?.card ?? ""] : undefined,
  );
  const buried = $derived(view.sides[view.seat ?? 0].cenotaph.filter((card) => aimAt(card)));
  let searching = $derived(buried.length > 0);

  function aimAt(card: string) {
    return picking.targets?.get(`buried-${card}`);
  }

  function recover(card: string, pressed: Element) {
    const take = { label: "Choose it", act: () => picking.play(aimAt(card)!) };
    confirmation.press(pressed, { ...captionOf(view, { card }), actions: [take] });
  }

  const refusal = $derived(picking.picked ? "" : picking.pointed?.refusal);
  const hint = $derived.by(() => {
    if (aimer) return picking.purpose;
    if (picking.picked) return "";
    const outlook = picking.pointed && outlookOf(view, picking.pointed);
    if (outlook || !turn.moves.length) return outlook || "";
    if (picking.preview && kind === "flashes") return `As it stands: ${previewWords(view, picking.preview)}`;
    if (picking.preview && kind === "block") {
      const mayBlock = turn.moves.some((move) => move.startsWith("block "));
      const how = mayBlock ? ` ${byFinger() ? "Tap" : "Point at"} a blocker to see the fight.` : "";
      return `Unblocked: ${previewWords(view, picking.preview)}${how}`;
    }
    // A lesson gives its own advice.
    if (turn.narrowed || turn.automatic) return "";
    if (nothingLit && !view.sides[view.seat ?? 0].temple.length) return "";
    return (nothingLit ? NOTHING_TO_DO : ADVICE)[kind] ?? "";
  });
</script>

<div class="asking">
  <Prompt
    turn={aimer ? { ...turn, prompt: `Choose a target for ${aimer.name}.` } : turn}
    {hint}
    warning={Boolean(refusal || picking.preview?.loses) && !aimer}
  >
    {#if buried.length && !searching}
      <button class="button main" data-lit onclick={() => (searching = true)}>Open the cenotaph</button>
    {/if}
    {#if picking.aiming}
      <button class="button" onclick={() => picking.drop()}>Cancel</button>
    {:else if !picking.picked}
      {#each answers as [move, label], place (move)}
        <button
          class={["button", { main: nothingLit || (answers.length > 1 && !place) }]}
          data-lit
          onclick={() => picking.play(move)}
        >
          {label}
        </button>
      {/each}
    {/if}
  </Prompt>
  {#if picking.picked && !picking.aiming}<Ways {view} thing={picking.picked} {picking} />{/if}
</div>

{#if searching}
  <Dialog
    title="Choose from your cenotaph"
    width="48rem"
    onclose={() => (picking.aiming ? picking.drop() : (searching = false))}
  >
    <p>{hint}</p>
    <Spread cards={buried} rows={view.cards} choose={recover} />
    {#snippet actions()}<PendingChoice inDialog />{/snippet}
  </Dialog>
{/if}

<style>
  .asking {
    position: relative;
  }
  .asking:has(:global([data-ways])) :global([data-prompt]) {
    opacity: 0;
  }
</style>
