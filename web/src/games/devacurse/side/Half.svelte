<!-- @component One player's half of the table, with its battlefield toward the middle. -->
<script lang="ts">
  import type { Turn } from "../../client";
  import { laidThings } from "../deeds";
  import type { Picking } from "../picking.svelte";
  import type { Kind, View } from "../view";
  import Banner from "./Banner.svelte";
  import Zone from "./Zone.svelte";

  interface Props {
    view: View;
    turn: Turn;
    seat: number;
    name: string;
    far: boolean;
    picking: Picking;
  }

  let { view, turn, seat, name, far, picking }: Props = $props();

  const TITLES: [Kind, string][] = [
    ["soldier", "Battlefield"],
    ["hero", "Arena"],
    ["invention", "Inventions"],
    ["prayer", "Temple"],
  ];

  const own = $derived(seat === view.seat);
  const whose = $derived(own ? "Your" : `${name}'s`);
  const change = $derived((picking.preview?.fight ?? picking.preview)?.life?.[seat]);
</script>

<section
  class={{ far }}
  style:--inventions={view.sides[seat].inventions.length}
  aria-label="{whose} side, {far ? 'far' : 'near'}"
>
  <div class="player">
    <Banner {view} {seat} name={own ? "You" : name} {whose} {change} asked={turn.waitingOn.includes(seat)} />
  </div>
  {#each TITLES as [kind, title] (kind)}
    <div class={kind} style:grid-area={kind}>
      <Zone {view} {title} {whose} {picking} things={laidThings(view, turn, seat, kind)} />
    </div>
  {/each}
</section>

<style>
  section {
    --forward: -1;
    --temple: clamp(44px, 9.4cqh, 90px);
    display: grid;
    grid-template:
      "player hero soldier" minmax(0, 1fr)
      "player invention prayer" var(--temple) / var(--margin) 124px minmax(0, 1fr);
    gap: 6px 10px;
    min-height: 0;
  }
  .far {
    --forward: 1;
    grid-template:
      "player invention prayer" var(--temple)
      "player hero soldier" minmax(0, 1fr) / var(--margin) 124px minmax(0, 1fr);
  }
  .player {
    grid-area: player;
    container: player / inline-size;
    align-self: end;
  }
  .far .player {
    align-self: start;
  }
  .hero,
  .invention,
  .prayer {
    border: 1px solid #e6c57438;
    border-radius: 10px;
    background: #05050f73;
  }
  .hero {
    border-radius: 62px 62px 10px 10px;
    background: radial-gradient(at 50% 30%, #e6c57420, #05050f73 75%);
  }
  .prayer {
    border-color: #e6c57466;
    background: repeating-linear-gradient(90deg, #e6c5740d 0 2px, transparent 2px 26px), #05050f8c;
  }
  @container stage (max-width: 800px) or (max-height: 500px) {
    section {
      --temple: clamp(40px, 6.4cqh, 70px);
      --column: clamp(max(66px, min(14cqw, 110px)), var(--inventions) * 28px, 114px);
      --zone-title: 12px;
      --zone-font: var(--text);
      grid-template:
        "hero soldier" minmax(0, 5fr)
        "invention soldier" minmax(0, 3fr)
        "prayer prayer" var(--temple)
        "player player" auto / var(--column) minmax(0, 1fr);
      gap: 3px;
    }
    .far {
      grid-template:
        "player player" auto
        "prayer prayer" var(--temple)
        "invention soldier" minmax(0, 3fr)
        "hero soldier" minmax(0, 5fr) / var(--column) minmax(0, 1fr);
    }
    .hero {
      border-radius: 24px 24px 8px 8px;
    }
  }
  /* There is no height to stack the arena on the inventions, so they stand side by side. */
  @container stage ((max-width: 800px) and (max-height: 640px)) or (max-height: 500px) {
    section {
      --temple: 38px;
      --columns: clamp(48px, 9cqw, 70px) clamp(16px, var(--inventions) * 34px, 64px) minmax(0, 1fr);
      grid-template:
        "hero invention soldier" minmax(0, 1fr)
        "prayer prayer prayer" var(--temple)
        "player player player" auto / var(--columns);
      gap: 2px;
    }
    .far {
      grid-template:
        "player player player" auto
        "prayer prayer prayer" var(--temple)
        "hero invention soldier" minmax(0, 1fr) / var(--columns);
    }
    .invention {
      --zone-flow: vertical-rl;
    }
  }
  @container stage (min-width: 520px) and (max-height: 500px) {
    section {
      --temple: clamp(38px, 13cqh, 52px);
    }
    .player {
      position: absolute;
      inset: auto 4px 2px auto;
      grid-area: auto;
      width: var(--aside);
    }
    .far .player {
      inset: 3px 4px auto auto;
    }
  }
</style>
