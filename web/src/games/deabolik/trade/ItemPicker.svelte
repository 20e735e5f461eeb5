<!-- @component What one side could add to a bargain. The partner's hand is hidden, but for what all have seen. -->
<script lang="ts">
  import eye from "emblem:semi-closed-eye";
  import Emblem from "../../../parts/Emblem.svelte";
  import { enlarges } from "../../../parts/zoom.svelte";
  import { counted } from "../../../parts/words";
  import { countOf } from "../../../parts/copies";
  import { faceOf, isHorde, isOath } from "../cards";
  import type { TradeItem, View } from "../schema";
  import type { OfferDraft } from "./offerDraft.svelte";
  import { movesOf, type Side } from "./offers";

  let { view, draft, giver, side }: { view: View; draft: OfferDraft; giver: number; side: Side } = $props();

  /** Asking for a Unique that all know to be in a third hand is legal, but seldom meant. */
  const isElsewhere = ({ group, card }: TradeItem) =>
    group && !isHorde(card!) && view.devils.some(({ known }, at) => at !== giver && known.includes(card!));

  let showAll = $state(false);
  const items = $derived(draft.form?.items.filter(({ kind }) => kind === side) ?? []);
  const listed = $derived(items.filter((item) => showAll || !isElsewhere(item)));
</script>

<ul aria-label={side === "give" ? "What you could give" : "What you could ask for"}>
  {#each listed as item (item.move)}
    {const card = $derived(item.card!)}
    {const face = $derived(faceOf(card))}
    {const hidden = $derived(item.group === "hidden-hand")}
    {const known = $derived(countOf(view.devils[giver].known, card))}
    {const left = $derived(item.most - countOf(movesOf(draft.items), item.move))}
    <li>
      <button
        style:--tint={face.tint}
        class={{ unsure: hidden && !known }}
        aria-disabled={!draft.mayAdd(item)}
        data-repeat
        onclick={() => draft.add(item)}
        {@attach enlarges(() => face)}
      >
        <Emblem path={face.emblem} />
        <span class="unseen">{side === "give" ? "Give" : "Ask for"}{isHorde(card) ? " Horde" : ""}</span>
        <b>{isOath(card) ? "Oath" : (face.index ?? face.name)}</b>
        {#if !hidden}
          <span class="count">×{left}<span class="unseen">left</span></span>
        {:else if known}
          <span class="count known">
            <Emblem path={eye} />{known}<span class="unseen">known to be held</span>
          </span>
        {/if}
      </button>
    </li>
  {/each}
  {#if listed.length < items.length}
    <li><button class="unsure" onclick={() => (showAll = true)}>Held by others…</button></li>
  {/if}
</ul>
{#if side === "ask"}
  <p class="faint">
    Holds {counted(view.terms[giver]?.ask_cards ?? 0, "card")} besides Oaths. An eye marks those that all have seen.
  </p>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 5px;
    margin-top: 8px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 36px;
    padding: 0 9px 0 6px;
    border: 1px solid var(--tint, var(--line));
    border-radius: 8px;
    background: color-mix(in srgb, var(--tint) 20%, #100);
    color: var(--tint);
    font-size: 0.9rem;
    line-height: 1;
    --emblem: 22px;
    -webkit-touch-callout: none;
  }
  button:hover {
    filter: brightness(1.3);
  }
  .unsure {
    border-style: dashed;
    background: none;
  }
  button[aria-disabled="true"] {
    opacity: 0.4;
    filter: none;
    cursor: default;
  }
  b {
    color: var(--ink);
  }
  .count {
    display: flex;
    align-items: center;
    gap: 2px;
    color: var(--faint);
    --emblem: 14px;
  }
  .known {
    color: var(--good);
  }
  p {
    margin-top: 6px;
    font-size: 0.78rem;
    line-height: 1.15;
    text-align: center;
  }
  @media (max-width: 700px), (max-height: 540px) {
    ul {
      gap: 4px;
    }
    button {
      gap: 2px;
      min-height: 32px;
      padding: 0 5px 0 3px;
      font-size: 0.78rem;
      --emblem: 17px;
    }
  }
</style>
