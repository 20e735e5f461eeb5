<!-- @component A card in the hand or in play: it is read, picked and aimed at through this. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Pickable from "../../../parts/Pickable.svelte";
  import { previewOf, type TableCard } from "../actions";
  import { getBoard } from "../context";
  import { aimedEffect, captionOf, labelOf, skillsShown, statesOf, textOf } from "../labels";
  import ZoomedCard from "./ZoomedCard.svelte";

  let { card, minor, children }: { card: TableCard; minor: boolean; children: Snippet } = $props();

  const { view, selection } = $derived.by(getBoard());
  const target = $derived(selection.targets?.has(card.spot));
  const choice = $derived.by(() => {
    const action = selection.finalAction(card);
    if (!action) return undefined;
    return {
      ...captionOf(view, card),
      outcome: target ? aimedEffect(view, selection.picked) : previewOf(card),
      warning: action.move.parts.forecast?.loses,
      actions: [{ label: action.label, act: () => selection.play(action.move) }],
    };
  });
</script>

{#snippet large()}
  <ZoomedCard
    row={view.cards[card.card ?? ""]}
    skills={skillsShown(view, card)}
    states={statesOf(view, card.piece)}
  />
{/snippet}

<div class={{ picked: selection.picked?.spot === card.spot, target }}>
  <Pickable
    face={{ name: labelOf(view, card), text: textOf(view, card), emblem: "", tint: "", large }}
    about={target ? "A target." : previewOf(card)}
    spot={card.spot}
    lit={selection.isLit(card)}
    refused={Boolean(card.refusal) && !card.piece}
    pointed={selection.pointed?.spot === card.spot}
    {choice}
    {minor}
    onpoint={(on) => selection.point(card, on)}
    onuse={() => selection.press(card)}
    onlook={() => selection.press(card)}
    {children}
  />
</div>

<style>
  div {
    border-radius: 7% / 5%;
  }
  .picked {
    outline: 3px solid var(--lit);
    outline-offset: 2px;
  }
  .target {
    --lit: #9ff5ff;
  }
</style>
