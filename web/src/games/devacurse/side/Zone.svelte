<!-- @component One of a side's zones. Its cards are as large as fits, in as many lines as that takes. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { moving } from "../../../app/settings.svelte";
  import type { Thing } from "../deeds";
  import type { Picking } from "../picking.svelte";
  import type { View } from "../view";
  import InPlay from "./InPlay.svelte";

  interface Props {
    view: View;
    title: string;
    /** Whose it is, such as "Your". */
    whose: string;
    things: Thing[];
    picking: Picking;
  }

  let { view, title, whose, things, picking }: Props = $props();

  const TALL = 88 / 63;
  const GAP = 5;
  const WIDEST = 112;
  const MOST_LINES = 3;

  let width = $state(0);
  let height = $state(0);

  function laidIn(lines: number) {
    const share = Math.floor(width / Math.ceil(Math.max(1, things.length) / lines));
    const card = Math.max(0, Math.min(WIDEST, share - GAP, (height / lines - GAP) / TALL));
    const slot = lines > 1 ? share : Math.min(share, card * TALL + GAP);
    return { card, slot, turned: Math.min(card, (slot - 2) / TALL) };
  }

  const { card, slot, turned } = $derived(
    Array.from({ length: MOST_LINES }, (_, line) => laidIn(line + 1)).reduce((best, next) =>
      next.card > best.card * 1.1 ? next : best,
    ),
  );
</script>

<div class="zone" bind:clientWidth={width} bind:clientHeight={height}>
  {#if things.length}
    <ul
      aria-label="{whose} {title.toLowerCase()}"
      style:--card="{card}px"
      style:--turned="{turned}px"
      style:--slot="{slot}px"
    >
      {#each things as thing, place (thing.spot)}
        <li animate:flip={{ duration: moving(250) }}>
          <InPlay {view} {thing} {picking} minor={place > 0} />
        </li>
      {/each}
    </ul>
  {:else}
    <p aria-hidden="true">{title}</p>
  {/if}
</div>

<style>
  .zone {
    position: relative;
    height: 100%;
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
    height: calc(var(--card) * 1.397 + 5px);
  }
  p {
    color: #9391b8;
    font: 700 var(--zone-title, 0.85rem) var(--zone-font, var(--title));
  }
</style>
