<!-- @component One of a side's zones. Its cards are as large as fits, in as many lines as that takes. If they would be too small to press, it scrolls. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { moving } from "../../../app/settings.svelte";
  import { capital } from "../../../parts/words";
  import { cardsInPlay } from "../actions";
  import { getBoard } from "../context";
  import type { AnyPiece } from "../pieces";
  import Piece from "./Piece.svelte";

  let { name, whose, pieces }: { name: string; whose: string; pieces: AnyPiece[] } = $props();

  const { view, turn } = $derived.by(getBoard());

  const ASPECT = 88 / 63;
  const GAP = 5;
  const NARROWEST = 24;
  const WIDEST = 112;
  const MOST_LINES = 3;

  let width = $state(0);
  let height = $state(0);

  function layoutIn(lines: number) {
    const across = Math.ceil(Math.max(1, pieces.length) / lines);
    const share = Math.max(NARROWEST + 1, Math.floor(width / across));
    const card = Math.max(NARROWEST, Math.min(WIDEST, share - GAP, (height / lines - GAP) / ASPECT));
    const slot = lines > 1 ? share : Math.min(share, card * ASPECT + GAP);
    return { card, slot, turned: Math.min(card, (slot - 2) / ASPECT), length: across * slot };
  }

  const { card, slot, turned, length } = $derived.by(() => {
    const lines = Math.max(1, Math.min(MOST_LINES, Math.floor(height / (NARROWEST * ASPECT + 3))));
    return Array.from({ length: lines }, (_, line) => layoutIn(line + 1)).reduce((best, next) =>
      next.card > best.card * 1.1 || best.length > width ? next : best,
    );
  });
</script>

<div
  class={["zone", { scrolls: pieces.length && length > width }]}
  bind:clientWidth={width}
  bind:offsetHeight={height}
>
  {#if pieces.length}
    <ul
      aria-label="{whose} {name}"
      style:--card="{card}px"
      style:--turned="{turned}px"
      style:--slot="{slot}px"
      style:min-width="{length}px"
    >
      {#each cardsInPlay(view, turn.offered, pieces) as shown, place (shown.spot)}
        <li animate:flip={{ duration: moving(250) }}>
          <Piece card={shown} minor={place > 0} />
        </li>
      {/each}
    </ul>
  {:else}
    <p aria-hidden="true">{capital(name)}</p>
  {/if}
</div>

<style>
  .zone {
    position: relative;
    height: 100%;
  }
  .scrolls {
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  ul,
  p {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--slot);
    height: calc(var(--card) * 1.397 + 3px);
  }
  p {
    color: #9391b8;
    writing-mode: var(--zone-flow, horizontal-tb);
    font: 700 var(--zone-title, 0.85rem) var(--zone-font, var(--title));
  }
</style>
