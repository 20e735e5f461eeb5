<!-- @component Cards to look at, each `--card` wide, with alike ones stacked. -->
<script lang="ts">
  import { enlarges } from "../../../parts/zoom.svelte";
  import { counted } from "../../../parts/words";
  import { stacked } from "../../../parts/copies";
  import { faceOf, titleOf } from "../cards";
  import CardStack from "./CardStack.svelte";

  interface Props {
    label: string;
    cards: string[];
    /** How many more lie face down. */
    unseen?: number;
    /** Write each card's name under it. */
    named?: boolean;
  }

  let { label, cards, unseen = 0, named = false }: Props = $props();
</script>

<ul aria-label={label} class={{ named }}>
  {#each stacked(cards) as { card, count } (card)}
    {const face = $derived(faceOf(card))}
    <li>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (focus enlarges it) -->
      <div role="img" aria-label="{count} × {titleOf(card)}" tabindex="0" {@attach enlarges(() => face)}>
        <CardStack {card} {count} />
      </div>
      {#if named}<span aria-hidden="true">{face.caption ?? face.name}</span>{/if}
    </li>
  {/each}
  {#if unseen}
    <li>
      <div role="img" aria-label={counted(unseen, "unseen card")}>
        <CardStack card={null} count={unseen} />
      </div>
      {#if named}<span aria-hidden="true">Unseen</span>{/if}
    </li>
  {/if}
  {#if !cards.length && !unseen}<li class="faint">Nothing</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--justify, start);
    gap: 10px var(--card-gap, 8px);
  }
  div {
    width: var(--card, 56px);
    margin: 0 auto;
    -webkit-touch-callout: none;
  }
  .named li:has(div) {
    width: max(var(--card, 56px), 70px);
    font-size: 0.78rem;
    line-height: 1.1;
    text-align: center;
  }
  span {
    display: block;
    margin-top: 4px;
  }
</style>
