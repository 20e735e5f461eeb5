<!-- @component The saved decks, and the ways to begin another. -->
<script lang="ts">
  import trash from "emblem:trash-can";
  import Dialog from "../../../parts/Dialog.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import UndoList from "../../../parts/UndoList.svelte";
  import type { DeckEditor } from "./deckEditor.svelte";
  import { titleOf, type Deck } from "./deck";
  import DeckTile from "./DeckTile.svelte";
  import { saved } from "./savedDecks.svelte";
  import Starters from "./Starters.svelte";

  let { editor, onclose }: { editor: DeckEditor; onclose: () => void } = $props();

  function open(deck?: Deck) {
    editor.open(deck);
    onclose();
  }

  function duplicate() {
    editor.begin(titleOf(editor.deck), editor.deck.cards);
    onclose();
  }
</script>

<Dialog title="Your decks" {onclose}>
  {#if saved.decks.length}
    <ul aria-label="Saved decks">
      {#each saved.decks as deck (deck.id)}
        <li>
          <DeckTile {deck} pool={editor.library.pool} onclick={() => open(deck)} />
          <button class="button" aria-label="Delete {titleOf(deck)}" onclick={() => saved.remove(deck)}>
            <Emblem path={trash} />
          </button>
        </li>
      {/each}
    </ul>
  {:else if !saved.deleted.list.length}
    <p class="faint">None yet. A deck is saved in your profile as you build it.</p>
  {/if}
  <UndoList deletions={saved.deleted} />
  <Starters {editor} onchosen={onclose} />
  {#snippet actions()}
    <button class="button" onclick={() => open()}>New empty deck</button>
    <button class="button" disabled={!editor.size} onclick={duplicate}>Duplicate this deck</button>
  {/snippet}
</Dialog>

<style>
  li {
    display: flex;
    justify-content: space-between;
    gap: 0.4rem;
    margin-bottom: 0.4rem;
    overflow-wrap: anywhere;
  }
  li .button {
    padding: 0 0.8em;
    --emblem: 1.3rem;
  }
</style>
