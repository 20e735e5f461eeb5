<!-- @component Cards laid out to be read, one of each name with its count. With `choose`, one is to be taken. -->
<script lang="ts">
  import { counted } from "../../../parts/words";
  import CardFace from "./CardFace.svelte";
  import { costOf, wordsOf, type Row } from "./row";

  interface Props {
    cards: string[];
    rows: Record<string, Row>;
    choose?: (card: string, pressed: Element) => void;
  }

  let { cards, rows, choose }: Props = $props();

  const names = $derived([...new Set(cards)].sort((a, b) => costOf(rows[a]).total - costOf(rows[b]).total));
</script>

<ul>
  {#each names as card, place (card)}
    {const row = $derived(rows[card])}
    {const copies = $derived(cards.filter((each) => each === card).length)}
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
        <div role="img" aria-label="{counted(copies, 'card')} of {row.name}: {wordsOf(row)}">
          <CardFace {row} />
        </div>
        <b aria-hidden="true">× {copies}</b>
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
