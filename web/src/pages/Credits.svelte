<script lang="ts">
  import type { GameInfo } from "../api/types";

  let { games }: { games: GameInfo[] } = $props();
</script>

<div>
  <p>
    grimdeck is unofficial. The games belong to their makers, who have not endorsed it, and it uses none of
    their art or text.
  </p>
  {#each games as { name, title, credit } (name)}
    <h3>{title}</h3>
    <p>{credit}</p>
  {/each}
  <h3>Emblems</h3>
  <p>
    By Lorc, Delapouite, Skoll, sbed, Carl Olsen, Caro Asercion, Guard13007 and the other artists of <a
      href="https://game-icons.net"
      rel="noreferrer"
    >
      game-icons.net
    </a>, under <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">CC BY 3.0</a>,
    recoloured.
  </p>
  <h3>Type</h3>
  <p>Cinzel and Atkinson Hyperlegible Next, under the SIL Open Font License 1.1.</p>
</div>

<style>
  div {
    display: grid;
    gap: 0.3rem;
  }
  h3 {
    margin-top: 0.8rem;
    font-size: 1.05rem;
  }
</style>
