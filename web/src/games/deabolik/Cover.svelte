<script lang="ts">
  import flames from "emblem:fire-zone";
  import throne from "emblem:stone-throne";
  import Card from "../../parts/Card.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import { PORTRAITS, TINTS } from "./portraits";
  import Portrait from "./pieces/Portrait.svelte";

  const DEVILS = Object.keys(PORTRAITS).filter((name) => !name.startsWith("horde-"));
  const FACES = ["6", "7", "8", "9", "10"].map((index) => {
    const card = `horde-${index}`;
    return { name: `Horde ${index}`, index, emblem: PORTRAITS[card], tint: TINTS[card], text: "" };
  });
  const ANGLES = [-100, -66, -33, 33, 66, 100];
</script>

<div class="flames"><Emblem path={flames} /></div>
<div class="throne"><Emblem path={throne} /></div>
{#each DEVILS as devil, index (devil)}
  <div class="devil" style:--angle="{ANGLES[index]}deg"><Portrait {devil} /></div>
{/each}
{#each FACES as face, index (index)}
  <div class="card" style:--lean={index - 2}><Card {face} /></div>
{/each}

<style>
  div {
    position: absolute;
  }
  .flames {
    inset: 0 auto auto 25cqw;
    color: #d9481566;
    filter: blur(1.2cqw);
    --emblem: 50cqw;
  }
  .throne {
    inset: 8cqw auto auto 33cqw;
    color: var(--gold);
    filter: drop-shadow(0 0 3cqw #ff5a14);
    --emblem: 34cqw;
  }
  .devil {
    top: calc(27cqw - cos(var(--angle)) * 27cqw);
    left: calc(43.5cqw + sin(var(--angle)) * 39cqw);
    --portrait: 13cqw;
  }
  .card {
    top: calc(39cqw + var(--lean) * var(--lean) * 0.7cqw);
    left: calc(41.5cqw + var(--lean) * 13cqw);
    width: 17cqw;
    rotate: calc(var(--lean) * 7deg);
  }
</style>
