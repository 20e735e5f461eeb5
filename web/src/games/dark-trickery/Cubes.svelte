<!-- @component Knowledge cubes, each `--cube` wide, and the sockets that are still empty. -->
<script lang="ts">
  import cube from "emblem:cube";
  import Emblem from "../../parts/Emblem.svelte";
  import { upTo } from "../../parts/words";

  let { count, sockets, place }: { count: number; sockets: number; place?: string } = $props();
</script>

<span class="cubes">
  {#each upTo(sockets) as index (index)}
    <span class="socket">
      {#if index < count}
        <span class="cube" data-spot={place && `cube-${place}-${index}`}><Emblem path={cube} /></span>
      {/if}
    </span>
  {/each}
</span>

<style>
  .cubes {
    display: flex;
    flex-wrap: wrap;
    place-content: start center;
    gap: 2px;
  }
  .socket {
    position: relative;
    width: var(--cube);
    height: var(--cube);
  }
  .socket::before {
    content: "";
    position: absolute;
    inset: 20%;
    border: 1px solid color-mix(in srgb, var(--knowledge) 50%, transparent);
    border-radius: 2px;
    background: #0008;
    rotate: 45deg;
  }
  .cube {
    position: absolute;
    inset: 0;
    color: var(--knowledge);
    filter: drop-shadow(0 0 5px #59b9ff);
    --emblem: 100%;
  }
</style>
