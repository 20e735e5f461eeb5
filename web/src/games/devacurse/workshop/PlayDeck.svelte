<!-- @component Starts a duel with the deck, against a bot. -->
<script lang="ts">
  import { reasonOf } from "../../../api/requests";
  import { hostTable, usualSeats } from "../../../app/openTable";
  import type { DeckEditor } from "./deckEditor.svelte";
  import { cardByCard, elementsOf, knownIn, playable, titleOf } from "./deck";
  import { GAME } from "./library.svelte";
  import { saved } from "./savedDecks.svelte";

  let { editor }: { editor: DeckEditor } = $props();

  const { pool, starters, sheet } = $derived(editor.library);
  const rivals = $derived(playable([...starters, ...saved.decks], pool));
  let chosen = $state("");
  const element = $derived(elementsOf(editor.deck.cards, pool)[0]?.[0]);
  const rival = $derived(
    rivals.find(({ id }) => id === chosen) ?? rivals.find(({ id }) => id !== element) ?? editor.deck,
  );
  let dealing = $state(false);
  let fault = $state("");

  async function play() {
    dealing = true;
    const decks = [editor.deck.cards, rival.cards];
    // No one else will choose a deck, so the rest of a long sheet need not be sent.
    const cards = sheet && [...new Set(knownIn(decks.flat(), pool).map(({ card }) => card.row))];
    try {
      await hostTable(GAME, usualSeats(decks.length), { decks: decks.map(cardByCard), cards });
    } catch (error) {
      fault = reasonOf(error);
      dealing = false;
    }
  }
</script>

<div>
  <button class="button main" disabled={dealing || editor.flaws.length > 0} onclick={play}>
    Play this deck
  </button>
  {#if rivals.length}
    <select class="field" aria-label="The bot's deck" bind:value={() => rival.id, (id) => (chosen = id)}>
      {#each rivals as deck (deck.id)}<option value={deck.id}>vs {titleOf(deck)}</option>{/each}
    </select>
  {/if}
</div>
{#if fault}<p class="fault" role="alert">{fault}</p>{/if}

<style>
  div {
    display: flex;
    gap: 0.4rem;
  }
  .button {
    flex: 1 0 auto;
    padding-inline: 0.7em;
  }
  select {
    flex: 8 1 0;
    width: 0;
    padding-inline: 0.4em;
    text-overflow: ellipsis;
  }
  @media (max-width: 380px) {
    div {
      flex-wrap: wrap;
    }
    select {
      flex-basis: 100%;
    }
  }
</style>
