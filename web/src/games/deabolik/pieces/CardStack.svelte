<!-- @component Alike cards as one, with their count. Put the count in words beside it. -->
<script lang="ts">
  import Card from "../../../parts/Card.svelte";
  import CardBack from "../../../parts/CardBack.svelte";
  import { faceOf } from "../cards";
  import { EMBLEMS } from "../emblems";

  /** A card of `null` lies face down. */
  let { card, count = 1 }: { card: string | null; count?: number } = $props();
</script>

<span class={{ many: count > 1 }} data-count="×{count}">
  {#if card}<Card face={faceOf(card)} />{:else}<CardBack emblem={EMBLEMS.deck} />{/if}
</span>

<style>
  span {
    position: relative;
    display: block;
    border-radius: 7% / 5%;
  }
  .many {
    box-shadow:
      2px -2px 0 #2a1a10,
      3px -3px 0 #b9a884;
  }
  .many::after {
    content: attr(data-count);
    position: absolute;
    z-index: 2;
    inset: var(--count-at, -9px -4px auto auto);
    padding: 0 0.35em;
    border: 1px solid #1c1305;
    border-radius: 1em;
    background: var(--lit);
    color: #1c1305;
    font: 700 var(--count-size, 0.85rem) / 1.25 var(--text);
  }
</style>
