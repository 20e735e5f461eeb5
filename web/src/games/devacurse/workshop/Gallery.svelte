<!-- @component The cards in use. They are drawn a batch at a time, so a sheet of any size stays quick. -->
<script lang="ts">
  import { counted } from "../../../parts/words";
  import type { Row } from "../cards/row";
  import { SKILLS } from "../cards/symbols";
  import type { DeckEditor } from "./deckEditor.svelte";
  import Filters from "./Filters.svelte";
  import GalleryCard from "./GalleryCard.svelte";
  import { emptyFilter, filterCards } from "./filter";

  let { editor, onedit }: { editor: DeckEditor; onedit?: (row: Row) => void } = $props();

  const BATCH = 24;

  let filter = $state(emptyFilter());
  const all = $derived(editor.library.pool.cards);
  const found = $derived(filterCards(all, filter));
  const ownKeywords = $derived(editor.library.sheet?.rows.filter(({ type }) => type === "keyword") ?? []);
  let drawn = $derived(Math.min(found.length, BATCH));

  $effect(() => {
    if (found) scrollTo(0, 0);
  });

  function drawWhenNear(button: HTMLElement) {
    const watch = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && (drawn += BATCH), {
      rootMargin: "500px",
    });
    watch.observe(button);
    return () => watch.disconnect();
  }
</script>

<section aria-label="Cards">
  <div class="filters"><Filters bind:filter /></div>
  <p class="faint tally">
    <span aria-live="polite">
      {#if found.length < all.length}{found.length} of{/if}
      {counted(all.length, "card")}.
      {#if filter.skill}{SKILLS[filter.skill].meaning}{:else if found.length}Pick one to add it to your deck.{/if}
    </span>
    {#if found.length < all.length}<button onclick={() => (filter = emptyFilter())}>
        Clear the filters
      </button>{/if}
  </p>
  {#if onedit && ownKeywords.length}
    <p class="faint tally keywords">
      Your keywords:
      {#each ownKeywords as row (row.name)}<button onclick={() => onedit(row)}>{row.name}</button>{/each}
    </p>
  {/if}
  <ul aria-label="Cards to add">
    {#each found.slice(0, drawn) as card (card.key)}<GalleryCard {card} {editor} {onedit} />{/each}
  </ul>
  {#if drawn < found.length}
    <div class="buttons">
      <button class="button" onclick={() => (drawn += BATCH)} {@attach drawWhenNear}>Show more cards</button>
    </div>
  {/if}
</section>

<style>
  .filters {
    padding: 0.5rem 0;
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .filters {
      position: sticky;
      z-index: 3;
      top: 0;
      margin-inline: -1.5rem -0.75rem;
      padding-inline: 1.5rem 0.75rem;
      background: var(--grain), var(--backdrop), var(--night);
      background-attachment: fixed;
    }
  }
  .tally {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    min-height: 28px;
    margin-bottom: 0.6rem;
    font-size: 0.9rem;
  }
  .tally button {
    flex: none;
    min-height: 28px;
    color: var(--gold);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(clamp(160px, 16vw, 222px), 50% - 5px), 1fr));
    gap: 0.7rem clamp(10px, 1.2vw, 1.1rem);
    margin-bottom: 1rem;
  }
  @media (max-height: 540px) {
    .filters {
      padding: 4px 0 0;
    }
    .tally {
      margin: 0;
    }
    ul {
      column-gap: 6px;
    }
  }
  .keywords {
    flex-wrap: wrap;
    justify-content: start;
  }
</style>
