<!-- @component One of a side's zones. Its cards are as large as fits, in as many lines as that takes. If they would be too small to press, it scrolls. -->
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
  const NARROWEST = 24;
  const WIDEST = 112;
  const MOST_LINES = 3;

  let width = $state(0);
  let height = $state(0);

  function laidIn(lines: number) {
    const across = Math.ceil(Math.max(1, things.length) / lines);
    const share = Math.max(NARROWEST + 1, Math.floor(width / across));
    const card = Math.max(NARROWEST, Math.min(WIDEST, share - GAP, (height / lines - GAP) / TALL));
    const slot = lines > 1 ? share : Math.min(share, card * TALL + GAP);
    return { card, slot, turned: Math.min(card, (slot - 2) / TALL), length: across * slot };
  }

  const { card, slot, turned, length } = $derived.by(() => {
    const lines = Math.max(1, Math.min(MOST_LINES, Math.floor(height / (NARROWEST * TALL + 3))));
    return Array.from({ length: lines }, (_, line) => laidIn(line + 1)).reduce((best, next) =>
      next.card > best.card * 1.1 || best.length > width ? next : best,
    );
  });
</script>

<div
  class={["zone", { scrolls: things.length && length > width }]}
  bind:clientWidth={width}
  bind:offsetHeight={height}
>
  {#if things.length}
    <ul
      aria-label="{whose} {title.toLowerCase()}"
      style:--card="{card}px"
      style:--turned="{turned}px"
      style:--slot="{slot}px"
      style:min-width="{length}px"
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
