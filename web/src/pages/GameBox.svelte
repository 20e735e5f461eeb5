<script lang="ts">
  import { reasonOf } from "../api/requests";
  import type { GameInfo } from "../api/types";
  import { hostTable, usualSeats } from "../app/seats";
  import GameCover from "../parts/GameCover.svelte";

  let { info }: { info: GameInfo } = $props();

  let dealing = $state(false);
  let fault = $state("");

  async function play() {
    dealing = true;
    try {
      await hostTable(info.name, usualSeats(info.default_players));
    } catch (error) {
      fault = reasonOf(error);
      dealing = false;
    }
  }
</script>

<article class="panel" data-game={info.name} aria-label={info.title}>
  <GameCover name={info.name} />
  <div class="words">
    <h2>{info.title}</h2>
    <p>{info.tagline}</p>
    <p class="faint">
      {info.min_players}{info.max_players > info.min_players ? ` to ${info.max_players}` : ""} players
      {#if info.workshop}· <a href="/decks/{info.name}">Build a deck</a>{/if}
    </p>
    <div class="buttons">
      <button class="button main" disabled={dealing} onclick={play}>Play now</button>
      <a class="button" href="/new/{info.name}">Set up a table</a>
    </div>
    {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
  </div>
</article>

<style>
  article {
    width: min(27rem, 100%);
    padding: 6px;
    background: var(--grain), var(--backdrop), var(--night);
  }
  .words {
    display: grid;
    gap: 0.4rem;
    padding: 0.4rem 1rem 1.3rem;
  }
  h2 {
    font-size: 2rem;
  }
  .buttons {
    margin-top: 0.5rem;
  }
  .button {
    flex: 1 0 auto;
  }
</style>
