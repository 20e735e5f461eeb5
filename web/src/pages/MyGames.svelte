<!-- @component The running games, or the finished ones, to which this browser has a key. -->
<script lang="ts">
  import cancel from "emblem:cancel";
  import { tablePath } from "../api/requests";
  import type { GameInfo } from "../api/types";
  import { allKeys, forgetTable } from "../app/keys.svelte";
  import { noteOn } from "../app/progress.svelte";
  import Dialog from "../parts/Dialog.svelte";
  import Emblem from "../parts/Emblem.svelte";
  import { listed } from "../parts/words";

  let { games, over }: { games: GameInfo[]; over: boolean } = $props();

  const FEW = 3;
  const id = $props.id();
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  const mine = $derived(
    allKeys()
      .map(({ table, game }) => ({ table, game, ...noteOn(table) }))
      .filter((one) => Boolean(one.over) === over)
      .map((one) => ({ ...one, pressing: Boolean(one.awaited && one.company?.length) }))
      .sort((a, b) => +b.pressing - +a.pressing || (b.visited ?? 0) - (a.visited ?? 0)),
  );
  let all = $state(false);
  const shown = $derived(all ? mine : mine.filter(({ pressing }, place) => pressing || place < FEW));
  let doubted = $state<string | null>(null);

  function forget(table: string) {
    forgetTable(table);
    doubted = null;
  }
</script>

{#if mine.length}
  <section aria-labelledby={id}>
    <h2 {id}>Your {over ? "finished" : "running"} games</h2>
    <ul>
      {#each shown as { table, game, progress, awaited, company, visited } (table)}
        {const title = $derived(games.find((info) => info.name === game)?.title ?? game)}
        <li data-game={game} class={{ awaited }}>
          <a href={tablePath(table)}>
            <b>{over ? "" : "Resume "}{title}</b>
            <span class="progress">{progress}</span>
            <span class="faint company">
              {#if company?.length}With {listed(company)}{:else if visited}{when.format(visited)}{/if}
            </span>
            {#if awaited}<em>Your move</em>{/if}
          </a>
          <button
            aria-label="Forget this game of {title}"
            onclick={() => (over ? forget(table) : (doubted = table))}
          >
            <Emblem path={cancel} />
          </button>
        </li>
      {/each}
    </ul>
    {#if shown.length < mine.length}
      <button class="button small" onclick={() => (all = true)}>Show all {mine.length}</button>
    {/if}
  </section>
{/if}

{#if doubted}
  <Dialog title="Forget this game?" onclose={() => (doubted = null)} width="28rem">
    <p>This browser gives up its keys to the table. Only a private link could bring your seat back.</p>
    {#snippet actions()}
      <button class="button" data-first onclick={() => (doubted = null)}>Cancel</button>
      <button class="button grave" onclick={() => forget(doubted!)}>Forget it</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.6rem;
    width: 100%;
  }
  h2 {
    font-size: 1.1rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
    width: 100%;
  }
  li {
    position: relative;
    display: flex;
    width: min(23rem, 100%);
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--grain), linear-gradient(100deg, var(--raised), var(--panel));
  }
  li:hover,
  .awaited {
    border-color: var(--gold);
  }
  a {
    flex: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    padding: 0.5rem 0 0.5rem 0.9rem;
    text-align: left;
    text-decoration: none;
  }
  span {
    grid-column: 1;
    overflow: hidden;
    font-size: 0.875rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .progress {
    color: var(--ink);
  }
  em {
    grid-area: 1 / 2 / 4;
    align-self: center;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: var(--lit);
    color: #1c1305;
    font: 700 0.875rem/1.4 var(--text);
  }
  li > button {
    padding: 0 13px;
    color: var(--faint);
  }
</style>
