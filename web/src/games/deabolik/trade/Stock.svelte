<!-- @component What one side could add to a bargain. The partner's hand is hidden, but for what all have seen. -->
<script lang="ts">
  import eye from "emblem:semi-closed-eye";
  import Emblem from "../../../parts/Emblem.svelte";
  import { enlarges } from "../../../parts/zoom.svelte";
  import { counted } from "../../../parts/words";
  import { countOf } from "../../../parts/copies";
  import { faceOf, isArtifact, isHorde } from "../cards";
  import { oathOf } from "../seats";
  import type { View } from "../view";
  import type { Bargain } from "./bargain.svelte";
  import { stockOf, type Side } from "./items";

  let { view, bargain, seat, side }: { view: View; bargain: Bargain; seat: number; side: Side } = $props();

  const giver = $derived(side === "give" ? seat : bargain.partner);
  const stock = $derived(stockOf(view, seat, bargain.partner, side));
  const isHidden = (good: string) =>
    side === "ask" && good !== "soul" && good !== "oath" && !isArtifact(good);
  const knownOf = (good: string) => countOf(view.devils[giver].known, good);
  /** Asking for a card that all know to be in a third hand is legal, but seldom meant. */
  const isElsewhere = (good: string) =>
    isHidden(good) &&
    !isHorde(good) &&
    view.devils.some(({ known }, at) => at !== giver && known.includes(good));

  let all = $state(false);
  const goods = $derived(Object.keys(stock).filter((good) => all || !isElsewhere(good)));
</script>

<ul aria-label={side === "give" ? "What you could give" : "What you could ask for"}>
  {#each goods as good (good)}
    {const face = $derived(faceOf(good === "oath" ? oathOf(view, giver) : good))}
    {const item = $derived(`${side} ${good}`)}
    {const left = $derived(stock[good] - countOf(bargain.items, item))}
    <li>
      <button
        style:--tint={face.tint}
        class={{ unsure: isHidden(good) && !knownOf(good) }}
        aria-disabled={!bargain.mayAdd(item)}
        data-repeat
        onclick={() => bargain.add(item)}
        {@attach enlarges(() => face)}
      >
        <Emblem path={face.emblem} />
        <span class="unseen">{side === "give" ? "Give" : "Ask for"}{isHorde(good) ? " Horde" : ""}</span>
        <b>{good === "oath" ? "Oath" : (face.index ?? face.name)}</b>
        {#if !isHidden(good)}
          <span class="count">×{left}<span class="unseen">left</span></span>
        {:else if knownOf(good)}
          <span class="count known">
            <Emblem path={eye} />{knownOf(good)}<span class="unseen">known to be held</span>
          </span>
        {/if}
      </button>
    </li>
  {/each}
  {#if goods.length < Object.keys(stock).length}
    <li><button class="unsure more" onclick={() => (all = true)}>Held by others…</button></li>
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
