<!-- @component The set-up page's choice of a sheet, and of a deck for each seat. -->
<script lang="ts">
  import ErrorMessage from "../../../parts/ErrorMessage.svelte";
  import { counted } from "../../../parts/words";
  import { cardByCard } from "./deck";
  import DeckSelect from "./DeckSelect.svelte";
  import { GAME, openLibrary, type Library } from "./library.svelte";
  import { playableDecks } from "./savedDecks.svelte";
  import SheetDialog from "./SheetDialog.svelte";

  let { seats }: { seats: string[] } = $props();

  const USUAL = ["fire", "water"];

  let library = $state.raw<Library>();
  let error = $state.raw<unknown>();
  openLibrary().then(
    (opened) => (library = opened),
    (refusal) => (error = refusal),
  );

  let choosingSheet = $state(false);
  const chosen = $state<string[]>([]);
  const fit = $derived(library ? playableDecks(library) : []);
  const named = (id: string) => fit.find((deck) => deck.id === id);
  const decks = $derived(seats.map((_, seat) => named(chosen[seat]) ?? named(USUAL[seat]) ?? fit.at(0)));

  const whose = (who: string) => (who === "me" ? "yours" : who.startsWith("bot:") ? "a bot's" : "a friend's");

  export function options() {
    return { cards: library?.rows, decks: library && decks.map((deck) => cardByCard(deck?.cards ?? [])) };
  }
</script>

{#if library}
  <div class="decks">
    {#each seats as who, seat (seat)}
      <DeckSelect
        label="Deck {seat + 1}, {whose(who)}"
        {library}
        bind:id={() => decks[seat]?.id ?? "", (id) => (chosen[seat] = id)}
      />
    {/each}
  </div>
  {#if !fit.length}
    <p class="fault" role="alert">No deck fits this sheet yet. Build one, or go back to our cards.</p>
  {:else if seats.includes("friend")}
    <p class="faint">A friend may bring another deck, built from the same cards.</p>
  {/if}
  <div class="sheet">
    <p>
      <b>Cards</b>
      <span class="faint">
        {library.sheet?.file ?? "Our set"}, {counted(library.pool.cards.length, "card")}
      </span>
    </p>
    <button class="button" type="button" aria-haspopup="dialog" onclick={() => (choosingSheet = true)}>
      Your own cards
    </button>
    <a class="button" href="/decks/{GAME}">Build a deck</a>
  </div>
  {#if choosingSheet}<SheetDialog {library} onclose={() => (choosingSheet = false)} />{/if}
{/if}
<ErrorMessage {error} />

<style>
  .decks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.7rem 1rem;
  }
  .sheet {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  .sheet p {
    flex: 99 1 12rem;
    display: grid;
    overflow-wrap: anywhere;
  }
  .button {
    flex: auto;
    padding-inline: 0.7em;
  }
  .faint {
    font-size: 0.9rem;
  }
</style>
