<script lang="ts">
  import type { Bench } from "./bench.svelte";
  import type { Deck } from "./deck";
  import DeckTile from "./DeckTile.svelte";

  let { bench, onchosen }: { bench: Bench; onchosen?: () => void } = $props();

  function copy(starter: Deck) {
    bench.begin(`My ${starter.title.replace(/^The /, "")}`, starter.cards);
    onchosen?.();
  }
</script>

<h3>Begin from a starter</h3>
<ul aria-label="Starters">
  {#each bench.library.starters as deck (deck.id)}
    <li><DeckTile {deck} pool={bench.library.pool} onclick={() => copy(deck)} /></li>
  {/each}
</ul>

<style>
  h3 {
    margin: 0.7rem 0 0.5rem;
    font-size: 1rem;
  }
  ul {
    display: grid;
    gap: 0.4rem;
  }
</style>
