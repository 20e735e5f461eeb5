<!-- @component A page before the game starts: its cover beside a panel, and perhaps a second. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameInfo } from "../api/types";
  import GameCover from "./GameCover.svelte";

  let { info, children, beside }: { info: GameInfo; children: Snippet; beside?: Snippet } = $props();
</script>

<main class={["room", { three: beside }]} data-game={info.name}>
  <div class="about">
    <div class="cover"><GameCover name={info.name} /></div>
    <h1>{info.title}</h1>
    <p class="faint">{info.tagline}</p>
    <a href="/">All games</a>
  </div>
  <div class="panel">{@render children()}</div>
  {#if beside}<div class="panel beside">{@render beside()}</div>{/if}
</main>

<style>
  main {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 1.2rem 3.5rem;
    padding: 1.2rem 10px;
  }
  .about {
    display: grid;
    gap: 0.6rem;
    width: min(28rem, 100%);
    text-align: center;
  }
  .cover {
    mask: radial-gradient(closest-side, #000 88%, transparent 135%);
  }
  h1 {
    font-size: clamp(1.8rem, 5vw, 2.6rem);
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    width: min(38rem, 100%);
    padding: clamp(1.1rem, 3vw, 1.8rem);
  }
  @media (min-width: 1131px) {
    .three {
      display: grid;
      grid-template-columns: minmax(0, 22rem) 38rem minmax(18rem, 22rem);
      gap: 1.5rem;
      padding-inline: 1.5rem;
    }
    .three h1 {
      font-size: 1.8rem;
    }
  }
  @media (max-width: 1130px) {
    .three .cover {
      display: none;
    }
    main {
      flex-flow: column;
    }
    .cover {
      width: 14rem;
      margin: auto;
    }
  }
  /* In a low window the game is only named, so that the panel's first action is in view. */
  @media (max-width: 1130px) and (max-height: 600px), (max-width: 519px) and (max-height: 800px) {
    main {
      justify-content: start;
      gap: 0.4rem;
      padding-top: 0.4rem;
    }
    .about {
      display: flex;
      align-items: center;
      justify-content: space-between;
      width: min(38rem, 100%);
      padding-inline: 0.3rem;
      text-align: left;
    }
    .cover,
    .about p {
      display: none;
    }
    h1 {
      font-size: 1.25rem;
    }
    a {
      flex: none;
      line-height: 28px;
    }
    .panel {
      gap: 0.6rem;
      padding: 0.8rem 1rem;
    }
    .panel > :global(h2),
    .panel > :global(* > h2) {
      font-size: 1.1rem;
    }
  }
</style>
