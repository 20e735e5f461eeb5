<script lang="ts">
  import type { TableState } from "../../api/types";
  import { namesOf } from "../../app/seatInfo";

  let { table }: { table: TableState } = $props();

  const standings = $derived(
    namesOf(table.seats)
      .map((name, seat) => ({
        name,
        seat,
        score: table.scores?.[seat] ?? 0,
        won: table.winners?.includes(seat),
      }))
      .sort((one, other) => Number(other.won) - Number(one.won) || other.score - one.score),
  );
</script>

<p>{table.prompt}</p>
<table>
  <thead class="faint"><tr><th scope="col">Player</th><th scope="col">Score</th></tr></thead>
  <tbody>
    {#each standings as { name, seat, score, won } (seat)}
      <tr class={{ won }}><th scope="row">{name}</th><td>{Number(score.toFixed(2))}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  p {
    font-size: 1.15rem;
    text-align: center;
  }
  table {
    width: min(24rem, 100%);
    margin: 1rem auto;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.4rem 0.6rem;
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: left;
  }
  tr > :last-child {
    text-align: right;
  }
  .won {
    color: var(--lit);
    font-size: 1.2rem;
    font-weight: 700;
  }
</style>
