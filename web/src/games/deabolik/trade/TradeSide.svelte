<!-- @component One side of a bargain: who gives, what is in the offer, and what could be added to it. -->
<script lang="ts">
  import { enlarges } from "../../../parts/zoom.svelte";
  import { counted } from "../../../parts/words";
  import { countOf, stacked } from "../../../parts/copies";
  import { faceOf, HORDES, isOath } from "../cards";
  import { TINTS } from "../portraits";
  import Portrait from "../pieces/Portrait.svelte";
  import HordeCount from "../pieces/HordeCount.svelte";
  import CardStack from "../pieces/CardStack.svelte";
  import Counter from "../pieces/Counter.svelte";
  import { seatLabel, devilAt, oathOf } from "../seats";
  import type { TradeItem, View } from "../schema";
  import type { OfferDraft } from "./offerDraft.svelte";
  import { cardsIn, type Side } from "./offers";
  import ItemPicker from "./ItemPicker.svelte";

  let { view, draft, seat, side }: { view: View; draft: OfferDraft; seat: number; side: Side } = $props();

  let section: HTMLElement;
  const giver = $derived(side === "give" ? seat : draft.partner);
  const devil = $derived(view.devils[giver]);
  const heading = $derived(side === "give" ? "You give" : `${seatLabel(view, giver)} gives`);
  const items = $derived(draft.items.filter(({ kind }) => kind === side));
  // An offer that is being answered may ask for cards that the viewer lacks, and so has no items for.
  const cards = $derived(
    draft.answering && view.offer
      ? cardsIn(view.offer[side === "give" ? "asks" : "gives"], oathOf(view, giver))
      : items.map(({ card }) => card!),
  );
  const oaths = $derived(cards.filter(isOath).length);
  const points = $derived(draft.form?.oath_points[side][oaths || 1] ?? 0);

  function takeOut(item: TradeItem, last: boolean) {
    if (last) section.focus();
    draft.remove(item);
  }
</script>

<section
  class={side}
  aria-label={heading}
  tabindex="-1"
  style:--tint={TINTS[devilAt(view, giver)]}
  bind:this={section}
>
  <div class="who">
    <Portrait devil={devilAt(view, giver)} />
    <div>
      <h3>{heading}</h3>
      <p>
        <Counter of="Influence" count={devil.influence} />
        <Counter of="Soul" count={devil.souls} />
        <Counter of="card" count={devil.hand_size} />
      </p>
    </div>
    <div class="force" role="img" aria-label="Force, from 6 to 10: {devil.force.join(', ')}">
      {#each HORDES as card, index (card)}<HordeCount {card} count={devil.force[index]} />{/each}
    </div>
  </div>
  <ul class="goods" aria-label="In the offer">
    {#each stacked(cards) as { card, count } (card)}
      {const face = $derived(faceOf(card))}
      {const item = $derived(draft.answering ? undefined : items.find((each) => each.card === card))}
      {const fixed = $derived(!item || count <= countOf(draft.fixed, item.move))}
      <li>
        <button
          aria-disabled={fixed}
          data-repeat
          onclick={() => fixed || takeOut(item!, count === 1)}
          {@attach enlarges(() => face)}
        >
          <span class="unseen">{fixed ? "" : "Take out one of"} {count} ×</span>
          <span class="card"><CardStack {card} {count} /></span>
          {isOath(card) ? "Oath" : face.name}
        </button>
      </li>
    {:else}
      <li class="nothing">Nothing{draft.answering ? "" : " yet"}</li>
    {/each}
  </ul>
  <div>
    <p class="points">
      {#if oaths > 1}These Oaths score <b>{counted(points, "point")}</b> now.
      {:else}{side === "give" ? "Your" : "Their"} Oath scores <b>{counted(points, "point")}</b> now.{/if}
    </p>
    {#if !draft.answering}<ItemPicker {view} {draft} {giver} {side} />{/if}
  </div>
</section>

<style>
  section {
    grid-row: 1 / -1;
    grid-column: 1;
    display: grid;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 8px;
    padding: 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background:
      radial-gradient(120% 60% at 10% 0, color-mix(in srgb, var(--tint) 22%, transparent), transparent), #0005;
    --portrait: 44px;
    --rank: 36px;
    --card: 64px;
  }
  .ask {
    grid-column: 3;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }
  h3 {
    color: var(--tint);
    font-size: 1rem;
  }
  .force {
    display: grid;
    grid-template-columns: repeat(5, 25px);
    gap: 2px;
    margin-left: auto;
  }
  .goods {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 10px 4px;
    min-height: calc(var(--card) * 1.4 + 54px);
    padding: 12px 2px 4px;
    border-radius: 10px 10px 36px 36px;
    background: var(--grain), radial-gradient(var(--felt), #1c0805);
    box-shadow:
      inset 0 4px 16px #000,
      0 3px 0 #a87838;
  }
  button {
    display: grid;
    justify-items: center;
    gap: 3px;
    min-width: var(--card);
    max-width: 76px;
    font-size: 0.78rem;
    line-height: 1.1;
    animation: drop 0.2s ease-out;
    -webkit-touch-callout: none;
  }
  [aria-disabled="true"] {
    cursor: default;
  }
  .card {
    width: var(--card);
  }
  .nothing,
  .points {
    color: var(--faint);
  }
  .points {
    font-size: 0.875rem;
    text-align: center;
  }
  b {
    color: var(--lit);
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 30px;
    }
  }
  @media (max-width: 700px), (max-height: 540px) {
    section {
      gap: 6px;
      padding: 6px 5px;
      --portrait: 30px;
      --rank: 30px;
      --card: 44px;
    }
    .who {
      gap: 2px 5px;
      font-size: 0.85rem;
    }
    h3 {
      font-size: 0.78rem;
    }
    .force {
      margin: auto;
    }
    .goods {
      min-height: 96px;
      border-radius: 8px 8px 20px 20px;
    }
    .points {
      font-size: 0.75rem;
      line-height: 1.15;
    }
  }
  @media (min-width: 520px) and (max-height: 540px) {
    section {
      gap: 3px;
      padding-block: 3px;
      --portrait: 26px;
      --rank: 26px;
      --card: 32px;
    }
    .force {
      grid-template-columns: repeat(5, 19px);
      gap: 1px;
      margin-right: 0;
    }
    .goods {
      min-height: 0;
      padding-top: 8px;
    }
  }
</style>
