<script lang="ts">
  import candle from "emblem:candle-light";
  import CardBack from "../../parts/CardBack.svelte";
  import { upTo } from "../../parts/words";
</script>

<div class="felt"></div>
{#each upTo(5) as place (place)}
  <div class="card" style:--lean={place - 2}><CardBack emblem={candle} /></div>
{/each}

<style>
  div {
    position: absolute;
  }
  .felt {
    inset: 0;
    background: radial-gradient(closest-side, #25513a, #10271c 70%, transparent);
  }
  .card {
    top: calc(14cqw + var(--lean) * var(--lean) * 1.4cqw);
    left: calc(38cqw + var(--lean) * 13cqw);
    width: 24cqw;
    rotate: calc(var(--lean) * 10deg);
  }
</style>
