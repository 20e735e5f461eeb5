<!-- @component The player's wins and losses, by game and difficulty. -->
<script lang="ts">
  import type { GameInfo } from "../api/types";
  import { allResults, dailyResults, streakOf, type Result } from "../app/results";
  import { capital, counted, percent } from "../parts/words";

  let { games }: { games: GameInfo[] } = $props();

  const results = $derived(allResults());
  const played = $derived(games.filter(({ name }) => results.some(({ game }) => game === name)));

  function rowsOf(game: string): [string, Result[]][] {
    const own = results.filter((result) => result.game === game);
    const levelOf = ({ daily, level }: Result) => (daily ? "Daily deals" : capital(level));
    const levels = [...new Set(own.map(levelOf))].sort();
    return levels.map((level) => [level, own.filter((result) => levelOf(result) === level)]);
  }
</script>

<div>
  {#each played as { name, title } (name)}
    <table data-game={name}>
      <caption><h3>{title}</h3></caption>
      <thead><tr><th>Difficulty</th><th>Played</th><th>Won</th><th>Share</th></tr></thead>
      <tbody>
        {#each rowsOf(name) as [level, games] (level)}
          {const wins = $derived(games.filter(({ won }) => won).length)}
          <tr>
            <th scope="row">{level}</th>
            <td>{games.length}</td>
            <td>{wins}</td>
            <td class="share" style:--share={percent(wins / games.length)}>{percent(wins / games.length)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if dailyResults(name).size}<p>Daily streak: {counted(streakOf(name), "day")}.</p>{/if}
  {:else}
    <p>Finish a game, and it is counted here.</p>
  {/each}
  <p class="faint">
    They are kept in your profile. Tutorials, repeated deals, practice games and games on a shared device do
    not count.
  </p>
</div>

<style>
  div {
    display: grid;
    gap: 1rem;
  }
  table {
    border-collapse: collapse;
    table-layout: fixed;
    width: 100%;
  }
  th,
  td {
    padding: 0.4rem 0.5rem;
    border-bottom: 1px solid var(--line);
    text-align: right;
  }
  caption,
  th:first-child {
    padding-left: 0;
    text-align: left;
  }
  th:first-child {
    width: 38%;
  }
  thead th {
    color: var(--faint);
    font-weight: 400;
  }
  .share {
    background: linear-gradient(90deg, var(--gold) var(--share), var(--night) 0) bottom / 100% 4px no-repeat;
  }
</style>
