<script lang="ts">
  import cancel from "emblem:cancel";
  import { tablePath } from "../api/requests";
  import type { GameInfo } from "../api/types";
  import { forgetSeat, heldSeats } from "../app/seats";
  import Emblem from "../parts/Emblem.svelte";

  let { games }: { games: GameInfo[] } = $props();

  const unfinished = () => heldSeats().filter((held) => !held.over);
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  let seats = $state(unfinished());

  function forget(table: string) {
    if (!confirm("Give up your seat at this table? You cannot take it back.")) return;
    forgetSeat(table);
    seats = unfinished();
  }
</script>

{#if seats.length}
  <section aria-labelledby="unfinished">
    <h2 id="unfinished">Your unfinished games</h2>
    <ul>
      {#each seats as { table, game, progress, visited } (table)}
        {const title = $derived(games.find((info) => info.name === game)?.title ?? game)}
        <li data-game={game}>
          <a href={tablePath(table)}>
            <b>Resume {title}</b>
            <span class="faint">{progress || "Not started"} · {when.format(visited)}</span>
          </a>
          <button aria-label="Forget this game of {title}" onclick={() => forget(table)}>
            <Emblem path={cancel} />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: 0.5rem;
    font-size: 1.1rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
  }
  li {
    display: flex;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }
  li:hover {
    border-color: var(--gold);
  }
  a {
    display: grid;
    padding: 0.45rem 0 0.45rem 0.9rem;
    text-align: left;
    text-decoration: none;
  }
  span {
    font-size: 0.875rem;
  }
  button {
    padding: 0 13px;
    color: var(--faint);
  }
</style>
