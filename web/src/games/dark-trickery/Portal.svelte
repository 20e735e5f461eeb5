<!-- @component A gate's picture: a stone ring with its track, and the Great Old One drawing nearer inside. -->
<script lang="ts">
  import seal from "emblem:pentagram-rose";
  import skull from "emblem:skull-crossed-bones";
  import { paced } from "../../app/settings.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import { upTo } from "../../parts/words";
  import { SUITS } from "./cards";
  import type { Suit } from "./schema";

  interface Props {
    suit: Suit;
    tracker: number;
    track: number;
    closed?: boolean;
    /** Where the tracker would go. */
    ghost?: number;
  }

  let { suit, tracker, track, closed = false, ghost }: Props = $props();

  // Degrees clockwise from the top. The dark space keeps its size however long the track is.
  const START = -152;
  const END = 126;
  const DARK = 143;
  const RADIUS = 83;

  const stride = $derived((END - START) / track);
  const angleOf = (step: number) => (step >= track ? DARK : START + (step + 0.5) * stride);

  function point(degrees: number) {
    const radians = (degrees * Math.PI) / 180;
    return `${RADIUS * Math.sin(radians)} ${-RADIUS * Math.cos(radians)}`;
  }

  function space(step: number) {
    const from = START + step * stride;
    return `M${point(from + 1)}A${RADIUS} ${RADIUS} 0 0 1 ${point(from + stride - 1)}`;
  }
</script>

<span
  class={["portal", { closed }]}
  style:--tint={SUITS[suit].tint}
  style:--near={closed ? 0 : tracker / track}
  style:--creep="{paced(650)}ms"
>
  <span class="well"><span class="old-one"><Emblem path={SUITS[suit].oldOne} /></span></span>
  <span class="seal"><Emblem path={seal} /></span>
  <svg viewBox="-100 -100 200 200" aria-hidden="true">
    <circle class="rim" r="97" />
    <circle class="rim" r="69" />
    {#if closed}<circle class="wards" r={RADIUS} pathLength="96" />{/if}
    <g class="track">
      {#each upTo(track) as step (step)}
        <path class={["space", { passed: step < tracker }]} d={space(step)} style:--depth={step / track} />
      {/each}
      <g transform="translate({point(DARK)})">
        <circle class="dark" r="17" />
        <path class="skull" d={skull} transform="translate(-11 -11) scale(0.043)" />
      </g>
      {#if ghost !== undefined && ghost !== tracker}
        <g style:rotate="{angleOf(ghost)}deg"><circle class="ghost" cy={-RADIUS} r="10" /></g>
      {/if}
      <g class="tracker" style:rotate="{angleOf(tracker)}deg">
        <path d="M0 {-RADIUS - 16}l12 16l-12 16l-12 -16z" />
      </g>
    </g>
  </svg>
</span>

<style>
  .portal {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--grain), radial-gradient(circle at 50% 20%, #2c4443, #0b1516 80%);
    box-shadow:
      0 0 calc(12px + 40px * var(--near))
        color-mix(in srgb, var(--tint) calc(14% + 55% * var(--near)), transparent),
      0 6px 14px #000;
  }
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    fill: none;
  }
  .well,
  .seal {
    position: absolute;
    inset: 15.5%;
    display: grid;
    place-items: center;
    overflow: hidden;
    border-radius: 50%;
  }
  .well {
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--tint) calc(66% + 34% * var(--near)), #000) 10%,
      color-mix(in srgb, var(--tint) calc(32% + 34% * var(--near)), #000) 68%,
      #020405 104%
    );
  }
  .old-one {
    width: 100%;
    color: #030506;
    filter: drop-shadow(0 0 2px var(--tint));
    scale: calc(0.62 + 0.38 * var(--near));
    transition: scale var(--creep);
    --emblem: 100%;
  }
  .seal {
    background: var(--grain), radial-gradient(circle at 50% 30%, #3d4c46, #141d1c);
    color: color-mix(in srgb, var(--gold) 62%, #141d1c);
    opacity: 0;
    scale: 1.7;
    rotate: -120deg;
    transition: calc(var(--creep) * 1.4) ease-out;
    pointer-events: none;
    --emblem: 88%;
  }
  .closed .seal {
    opacity: 1;
    scale: 1;
    rotate: 0deg;
  }
  .closed .track {
    display: none;
  }
  .rim {
    stroke: color-mix(in srgb, var(--tint) 40%, #354442);
    stroke-width: 2.5;
  }
  .closed .rim {
    stroke: color-mix(in srgb, var(--gold) 55%, #141d1c);
  }
  .wards {
    stroke: color-mix(in srgb, var(--tint) 38%, #141d1c);
    stroke-width: 11;
    stroke-dasharray: 0.5 1 0.5 1 3 2;
  }
  .space {
    stroke: color-mix(in srgb, #1e0a12 calc(var(--depth) * 78%), #6f8f8a);
    stroke-width: 17;
    transition: stroke var(--creep);
  }
  .passed {
    stroke: var(--tint);
  }
  .dark {
    fill: #000;
    stroke: #d1483f;
    stroke-width: 2;
  }
  .skull {
    fill: var(--danger);
  }
  .tracker {
    fill: #fffaf0;
    stroke: #000;
    stroke-width: 2.5;
    transition: rotate var(--creep) ease-in-out;
  }
  .ghost {
    fill: #000a;
    stroke: #fff;
    stroke-width: 3;
    stroke-dasharray: 5 3;
  }
</style>
