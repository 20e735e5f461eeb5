<!-- @component One seat: its name, its facts and its piles. The viewer's own is large. -->
<script lang="ts">
  import Facts from "./Facts.svelte";
  import type { Area } from "./schema";
  import Pile from "./Pile.svelte";

  let {
    name,
    area,
    own = false,
    asked,
  }: { name: string; area: Area; own?: boolean; asked: boolean } = $props();

  /** A shorter row keeps its cards' size, so that the table does not shift as they are played. */
  const USUAL_HAND = 7;

  const longest = $derived(Math.max(USUAL_HAND, ...area.piles.map(({ cards }) => cards.length)));
</script>

<div class={["place", { own, asked }]} style:--cards={longest}>
  <div class="plate">
    <h2>
      {name}{#if asked}<span class="unseen">, to move</span>{/if}
    </h2>
    <Facts facts={area.facts} />
  </div>
  <div class="piles">
    {#each area.piles as pile, place (place)}
      {const label = $derived(`${own ? "Your" : `${name}'s`} ${pile.title.toLowerCase()}`)}
      <Pile {pile} {label} titled={area.piles.length > 1} />
    {/each}
  </div>
</div>

<style>
  .place {
    --card: 30px;
    display: grid;
    flex: 0 1 250px;
    align-content: start;
    gap: 6px;
    min-width: 0;
    padding: 8px 6px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: linear-gradient(var(--raised), var(--panel));
    transition: box-shadow 0.25s;
  }
  .asked:not(.own) {
    border-color: var(--lit);
    box-shadow: 0 0 18px color-mix(in srgb, var(--lit) 40%, transparent);
  }
  .plate {
    display: grid;
    gap: 3px;
  }
  h2 {
    overflow: hidden;
    font-size: 1.05rem;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .piles {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px 16px;
  }
  .own {
    --card-gap: 8px;
    --card: clamp(48px, (100cqw - 24px) / var(--cards) - var(--card-gap), min(112px, 13cqh));
    flex: none;
    padding: 6px 4px 10px;
    border: 0;
    background: none;
  }
  .own .plate {
    order: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1.4rem;
    padding-top: 4px;
  }
  @container stage (max-width: 700px) or (max-height: 500px) {
    .place:not(.own) {
      --card: 22px;
      --fact: 1rem;
      --facts-gap: 7px;
      flex-basis: calc(33.3% - 4px);
      gap: 4px;
      padding: 5px 2px;
    }
    h2 {
      font-size: 0.85rem;
    }
    .own {
      --card-gap: 4px;
      --card: clamp(var(--least, 38px), (var(--aside, 100cqw) - 12px) / var(--cards) - var(--card-gap), 72px);
      max-height: 60cqh;
      overflow: hidden auto;
    }
  }
  @container stage ((max-width: 700px) and (max-height: 600px)) or (max-height: 500px) {
    .own {
      --card-gap: 3px;
      --least: 30px;
      --fact: 0.9rem;
      gap: 0;
      padding-bottom: 3px;
    }
    .own .plate {
      gap: 0.8rem;
    }
    .place:not(.own) {
      --card: 14px;
      --fact: 0.85rem;
      --facts-gap: 4px;
      gap: 0;
      padding: 3px 1px;
      font-size: 0.8rem;
      letter-spacing: -0.03em;
    }
    .plate {
      gap: 0;
    }
  }
</style>
