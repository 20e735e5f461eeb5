<!-- @component The saved decks, and the ways to begin another. -->
<script lang="ts">
  import trash from "emblem:trash-can";
  import Dialog from "../../../parts/Dialog.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import UndoList from "../../../parts/UndoList.svelte";
  import type { Bench } from "./bench.svelte";
  import { titleOf, type Deck } from "./deck";
  import DeckTile from "./DeckTile.svelte";
  import { saved } from "./saved.svelte";
  import Starters from "./Starters.svelte";

  let { bench, onclose }: { bench: Bench; onclose: () => void } = $props();

  function open(deck?: Deck) {
    bench.open(deck);
    onclose();
  }

  function duplicate() {
    bench.begin(titleOf(bench.deck), bench.deck.cards);
    onclose();
  }
</script>

<Dialog title="Your decks" {onclose}>
  {#if saved.decks.length}
    <ul aria-label="Saved decks">
      {#each saved.decks as deck (deck.id)}
        <li>
          <DeckTile {deck} pool={bench.library.pool} onclick={() => open(deck)} />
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
  <Starters {bench} onchosen={onclose} />
  {#snippet actions()}
    <button class="button" onclick={() => open()}>New empty deck</button>
    <button class="button" disabled={!bench.size} onclick={duplicate}>Duplicate this deck</button>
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
