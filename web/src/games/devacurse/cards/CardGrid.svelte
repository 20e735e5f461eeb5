<!-- @component Cards laid out to be read, one of each name with its count. With `choose`, one is to be taken. -->
<script lang="ts">
  import { stacked } from "../../../parts/copies";
  import { counted } from "../../../parts/words";
  import { getBoard } from "../context";
  import CardFace from "./CardFace.svelte";
  import { costOf, wordsOf } from "./row";

  let { cards, choose }: { cards: string[]; choose?: (card: string, pressed: Element) => void } = $props();

  const { view } = $derived.by(getBoard());
  const cost = (card: string) => costOf(view.cards[card]).total;
</script>

<ul>
  {#each stacked(cards).sort((a, b) => cost(a.card) - cost(b.card)) as { card, count }, place (card)}
    {const row = $derived(view.cards[card])}
    <li>
      {#if choose}
        <button
          aria-label="{row.name}: {wordsOf(row)}"
          data-lit
          data-first={place ? undefined : ""}
          onclick={({ currentTarget }) => choose(card, currentTarget)}
        >
          <CardFace {row} />
        </button>
      {:else}
        <div role="img" aria-label="{counted(count, 'card')} of {row.name}: {wordsOf(row)}">
          <CardFace {row} />
        </div>
        <b aria-hidden="true">× {count}</b>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
    gap: 10px 6px;
    padding-top: 6px;
    text-align: center;
  }
  li {
    width: 100%;
    max-width: 200px;
    margin-inline: auto;
  }
  button {
    display: block;
    width: 100%;
    border-radius: 7% / 5%;
    box-shadow: 0 0 0 2px var(--lit);
  }
  button:hover {
    filter: brightness(1.15);
  }
  b {
    color: var(--gold);
  }
</style>
