<!-- @component A sent offer as it lies on the table. Of its hand cards, a bystander sees only the backs (D20). -->
<script lang="ts">
  import scales from "emblem:scales";
  import Emblem from "../../../parts/Emblem.svelte";
  import CardList from "../pieces/CardList.svelte";
  import Portrait from "../pieces/Portrait.svelte";
  import { seatLabel, devilAt, oathOf, seatInSentence } from "../seats";
  import type { GoodsView, OfferView, View } from "../schema";
  import { cardsIn } from "./offers";

  let { view, offer }: { view: View; offer: OfferView } = $props();

  const stacksOf = (goods: GoodsView) =>
    new Set(cardsIn(goods, "oath")).size + (!goods.cards && goods.card_count ? 1 : 0);
</script>

{#snippet side(seat: number, goods: GoodsView)}
  {const label = $derived(`${seatLabel(view, seat)} would give`)}
  {const cards = $derived(cardsIn(goods, oathOf(view, seat)))}
  <div class="side">
    <p><Portrait devil={devilAt(view, seat)} /><b>{label}</b></p>
    <div class="goods"><CardList {label} {cards} unseen={goods.cards ? 0 : goods.card_count} /></div>
  </div>
{/snippet}

<div
  class="offer"
  role="group"
  aria-label="The offer on the table"
  style:--stacks={Math.max(2, stacksOf(offer.gives), stacksOf(offer.asks))}
>
  {@render side(offer.sender, offer.gives)}
  <Emblem path={scales} />
  {@render side(offer.partner, offer.asks)}
  {#if offer.role}
    <p class="alliance">
      With an alliance, led by {seatInSentence(view, offer.role === "lead" ? offer.sender : offer.partner)}
    </p>
  {/if}
</div>

<style>
  .offer {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    place-content: center;
    place-items: center;
    gap: 4px;
    height: 100%;
    color: var(--gold);
    font-size: clamp(0.75rem, 2.2cqw, 1rem);
    --emblem: min(8cqw, 64px);
    --justify: center;
  }
  .side {
    --card: min((100cqh - 84px) / 1.4, 44cqw / var(--stacks) - 8px, 96px);
    display: grid;
    justify-items: center;
    gap: 10px;
    color: var(--ink);
  }
  .side p {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .goods {
    display: grid;
    align-items: center;
    height: min(100cqh - 84px, 134px);
  }
  .alliance {
    grid-column: 1 / -1;
    color: var(--good);
    font-weight: 700;
  }
</style>
