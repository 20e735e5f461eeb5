<!-- @component Bots play the deck against each starter, and its win rates firm up as they go. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { PlaytestBot, WinRate } from "../../../api/types";
  import Dialog from "../../../parts/Dialog.svelte";
  import ErrorMessage from "../../../parts/ErrorMessage.svelte";
  import { capital } from "../../../parts/words";
  import type { DeckEditor } from "./deckEditor.svelte";
  import { titleOf } from "./deck";
  import { Playtest } from "./playtest.svelte";

  let { editor, onclose }: { editor: DeckEditor; onclose: () => void } = $props();

  const BOTS: [PlaytestBot, string][] = [
    ["easy", "Quick, with easy bots"],
    ["normal", "Careful, with normal bots"],
  ];

  let bot = $state<PlaytestBot>("easy");
  const playtest = $derived(new Playtest(editor, bot));
  const page = $derived(playtest.page);

  $effect(() => {
    const begun = playtest;
    untrack(() => begun.run());
    return () => begun.stop();
  });

  const percent = (rate: number | null) => (rate === null ? "" : `${Math.round(rate * 100)}%`);
  const span = ({ low, high }: WinRate) => `${percent(low)} to ${percent(high)}`;

  function verdictOn({ low, high }: WinRate) {
    if (low > 0.5) return "It is stronger than the starters.";
    return high < 0.5 ? "It is weaker than the starters." : "These games cannot tell it from the starters.";
  }
</script>

{#snippet line(name: string, detail: string, rate: WinRate)}
  <th scope="row">{name} <span class="faint">{detail}</span></th>
  <td class="range" aria-hidden="true">
    {#if rate.win_rate !== null}
      <i style:left={percent(rate.low)} style:right={percent(1 - rate.high)}></i>
      <b style:left={percent(rate.win_rate)}></b>
    {/if}
  </td>
  <td>{percent(rate.win_rate)} <span class="faint">{rate.games ? span(rate) : "not yet"}</span></td>
{/snippet}

<Dialog title="Playtest: {titleOf(editor.deck)}" width="38rem" {onclose}>
  <div class="playtest">
    <div class="controls">
      <select class="field" aria-label="Who plays" bind:value={bot}>
        {#each BOTS as [name, label] (name)}<option value={name}>{label}</option>{/each}
      </select>
      {#if !playtest.finished}
        <button class="button" onclick={() => (playtest.running ? playtest.stop() : playtest.run())}>
          {playtest.running ? "Stop" : "Go on"}
        </button>
      {/if}
    </div>
    <label>
      <progress max={page?.total ?? 1} value={page?.overall.games ?? 0}></progress>
      {page ? `${page.overall.games} of ${page.total} games` : "Dealing"}
    </label>
    <p class="verdict" role="status">
      {#if page && playtest.finished}
        <strong>It wins {percent(page.overall.win_rate)} of its games.</strong>
        {verdictOn(page.overall)}
      {:else if playtest.running}
        The bots are playing it against each starter, from both seats.
      {:else}
        Stopped.
      {/if}
    </p>
    <ErrorMessage error={playtest.error} unit="Card" />
    {#if page}
      <table aria-label="Win rates">
        <tbody>
          <tr class="overall">{@render line("Overall", "every starter", page.overall)}</tr>
          {#each page.rivals as rival (rival.name)}
            <tr>{@render line(`vs ${capital(rival.name)}`, rival.title, rival)}</tr>
          {/each}
        </tbody>
      </table>
      <p class="faint">
        A bar is a 95% interval, and the upright line is an even match.
        {#if bot === "easy"}Easy bots can misjudge a deck by ten points, so confirm with normal ones.{/if}
      </p>
    {/if}
  </div>
</Dialog>

<style>
  .playtest {
    display: grid;
    gap: 0.7rem;
  }
  .controls,
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  select,
  progress {
    flex: 1;
    min-width: 0;
  }
  progress {
    accent-color: var(--gold);
  }
  label,
  td {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .verdict strong,
  .overall {
    color: var(--gold);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    line-height: 1.2;
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  th,
  td {
    padding: 0.35rem 0;
  }
  th {
    width: 30%;
    padding-right: 0.5rem;
    text-align: left;
  }
  td:last-child {
    width: 6.3rem;
    font-weight: 700;
    text-align: right;
  }
  .faint {
    display: block;
    font-size: 0.8rem;
    font-weight: 400;
  }
  .range {
    position: relative;
    background: linear-gradient(var(--faint) 0 0) center / 1px 100% no-repeat;
  }
  .range > * {
    position: absolute;
    top: 50%;
    border-radius: 1rem;
    background: currentcolor;
    transition:
      left 0.4s,
      right 0.4s;
  }
  i {
    height: 6px;
    opacity: 0.45;
    translate: 0 -50%;
  }
  b {
    width: 12px;
    height: 12px;
    translate: -50% -50%;
  }
</style>
