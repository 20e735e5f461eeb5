<script lang="ts">
  import Card from "../../parts/Card.svelte";
  import { faceOf } from "./cards";
  import Cubes from "./Cubes.svelte";
  import Portal from "./Portal.svelte";
</script>

<p class="aim">You are all on one side. <b>Close the five gates before anything comes through.</b></p>
<ol>
  <li>
    <div class="picture">
      {#each ["brine-2", "brine-5"] as card (card)}<div class="card"><Card face={faceOf(card)} /></div>{/each}
    </div>
    <h3>Play a card</h3>
    <p>Everyone plays one, following the first card's suit if they can. The highest of that suit wins.</p>
  </li>
  <li>
    <div class="picture"><div class="portal"><Portal suit="brine" tracker={7} track={10} /></div></div>
    <h3>Its gate stirs</h3>
    <p>The winning suit's tracker creeps toward the skull. If any tracker gets there, you all lose.</p>
  </li>
  <li>
    <div class="picture"><Cubes count={2} sockets={3} /></div>
    <h3>Gather Knowledge</h3>
    <p>That gate also gains a cube. Put every cube on one gate and it closes for good.</p>
  </li>
</ol>
<p class="faint more">
  A win with the <b>Elder Number</b> pushes a tracker back. The <b>Rising</b> suit creeps 2 after each round. Before
  you play a card, the table shows what it would do.
</p>

<style>
  .aim {
    font-size: 1.1rem;
  }
  b {
    color: var(--lit);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 1.4rem;
    margin: 1.3rem 0;
    text-align: center;
  }
  h3 {
    margin: 0.7rem 0 0.3rem;
    font-size: 1.1rem;
  }
  .picture {
    --size: 120px;
    --cube: calc(var(--size) / 3.3);
    display: flex;
    justify-content: center;
    align-items: center;
    height: var(--size);
  }
  .card {
    width: calc(var(--size) * 0.6);
    margin: -4px;
    rotate: -7deg;
  }
  .card + .card {
    rotate: 7deg;
  }
  .portal {
    width: var(--size);
  }
  .more {
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
  }
  @media (max-width: 640px) {
    ol {
      grid-template-columns: 1fr;
      gap: 1rem;
      text-align: left;
    }
    li {
      display: grid;
      grid-template-columns: 92px 1fr;
      gap: 0 0.9rem;
    }
    .picture {
      --size: 80px;
      grid-row: span 2;
      align-self: center;
    }
    h3 {
      margin-top: 0;
    }
  }
</style>
