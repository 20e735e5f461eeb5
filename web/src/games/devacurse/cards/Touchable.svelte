<!-- @component A card in the hand or in play: it is read, picked and aimed at through this. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Pickable from "../../../parts/Pickable.svelte";
  import type { Thing } from "../deeds";
  import type { Picking } from "../picking.svelte";
  import { labelOf, outlookOf, statesOf, textOf } from "../telling";
  import type { View } from "../view";
  import { captionOf } from "./caption";
  import Enlarged from "./Enlarged.svelte";

  interface Props {
    view: View;
    thing: Thing;
    picking: Picking;
    minor: boolean;
    children: Snippet;
  }

  let { view, thing, picking, minor, children }: Props = $props();

  const label = $derived(labelOf(view, thing));
  const target = $derived(picking.targets?.has(thing.spot));
  const choice = $derived.by(() => {
    const deed = picking.finalDeed(thing);
    if (!deed) return undefined;
    const outcome = target ? picking.purpose : outlookOf(view, thing);
    return {
      ...captionOf(view, thing),
      outcome,
      warning: view.previews[deed.move]?.loses,
      actions: [{ label: deed.label, act: () => picking.play(deed.move) }],
    };
  });
</script>

{#snippet large()}
  <Enlarged
    row={view.cards[thing.card ?? ""]}
    skills={thing.piece?.skills}
    states={thing.piece && statesOf(view, thing.piece)}
  />
{/snippet}

<div class={{ picked: picking.picked?.spot === thing.spot, target }}>
  <Pickable
    face={{ name: label, text: textOf(view, thing), emblem: "", tint: "", large }}
    about={target ? "A target." : outlookOf(view, thing)}
    spot={thing.spot}
    lit={picking.isLit(thing)}
    refused={Boolean(thing.refusal) && !thing.piece}
    pointed={picking.pointed?.spot === thing.spot}
    {choice}
    {minor}
    onpoint={(on) => picking.point(thing, on)}
    onuse={() => picking.press(thing)}
    onlook={() => picking.press(thing)}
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
