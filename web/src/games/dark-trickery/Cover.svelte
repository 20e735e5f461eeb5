<script lang="ts">
  import tentacle from "emblem:curled-tentacle";
  import Card from "../../parts/Card.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import { faceOf } from "./cards";
  import Portal from "./Portal.svelte";

  const CARDS = ["ash-6", "fang-follower", "void-sign", "star-3", "brine-5"];
</script>

<div class="tentacle"><Emblem path={tentacle} /></div>
<div class="tentacle mirrored"><Emblem path={tentacle} /></div>
<div class="portal"><Portal suit="brine" tracker={7} track={10} /></div>
{#each CARDS as card, index (card)}
  <div class="card" style:--lean={index - 2}><Card face={faceOf(card)} /></div>
{/each}

<style>
  div {
    position: absolute;
  }
  .portal {
    inset: 4cqw 27cqw auto;
  }
  .tentacle {
    top: 12cqw;
    right: 1cqw;
    color: #1c5a54;
    mask: linear-gradient(#000 45%, transparent 92%);
    --emblem: 30cqw;
  }
  .mirrored {
    left: 1cqw;
    right: auto;
    scale: -1 1;
  }
  .card {
    top: calc(38cqw + var(--lean) * var(--lean) * 0.8cqw);
    left: calc(41.5cqw + var(--lean) * 14cqw);
    width: 17cqw;
    rotate: calc(var(--lean) * 7deg);
  }
</style>
