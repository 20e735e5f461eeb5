<!-- @component The discard piles, and where the other Uniques are. -->
<script lang="ts">
  import Pile from "../../../parts/Pile.svelte";
  import { EMBLEMS } from "../emblems";
  import CardList from "../pieces/CardList.svelte";
  import type { View } from "../schema";

  let { view }: { view: View } = $props();

  const piles = $derived({
    "Discarded Hordes": view.horde_discard,
    "Discarded Uniques": view.unique_discard,
    "Uniques in someone's hand": view.uniques_in_hands,
    "Uniques still in the deck": view.uniques_left,
  });
  const count = $derived(view.horde_discard.length + view.unique_discard.length);
</script>

<Pile label="Discards" title="Discards and decks" {count} emblem={EMBLEMS.deck} spot="discards" width="44rem">
  {#each Object.entries(piles) as [label, cards] (label)}
    <h3>{label}</h3>
    <CardList {label} {cards} named />
  {/each}
</Pile>

<style>
  h3 {
    margin: 1rem 0 0.7rem;
    font-size: 1rem;
  }
  h3:first-child {
    margin-top: 0;
  }
</style>
