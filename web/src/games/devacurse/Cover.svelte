<script lang="ts">
  import deva from "emblem:meditation";
  import Emblem from "../../parts/Emblem.svelte";
  import CardFace from "./cards/CardFace.svelte";
  import { SAMPLES } from "./cards/samples";
</script>

<div class="rays"></div>
<div class="deva"><Emblem path={deva} /></div>
{#each Object.values(SAMPLES) as row, place (row.name)}
  <div class="card" style:--lean={place - 2}><CardFace {row} /></div>
{/each}

<style>
  div {
    position: absolute;
  }
  .rays {
    inset: -22cqw 5cqw auto;
    aspect-ratio: 1;
    background: repeating-conic-gradient(var(--gold) 0 1.2deg, transparent 1.2deg 7.5deg);
    mask: radial-gradient(closest-side, transparent 40%, #000b 41%, transparent);
  }
  .deva {
    inset: 5cqw 32cqw auto;
    padding: 4cqw;
    border-radius: 50%;
    background: var(--grain), var(--leaf);
    box-shadow: 0 0 9cqw #e6c57466;
    color: var(--panel);
    --emblem: 28cqw;
  }
  .card {
    top: calc(39cqw + var(--lean) * var(--lean) * 0.8cqw);
    left: calc(42cqw + var(--lean) * 15cqw);
    width: min(16cqw, 75px);
    rotate: calc(var(--lean) * 7deg);
  }
</style>
