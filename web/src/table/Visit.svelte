<!-- @component A table as one token sees it: its waiting room, its game, or why neither can be shown. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { giveUp } from "../app/joining";
  import { forgetTable, rereadKeys } from "../app/keys.svelte";
  import { noteProgress } from "../app/progress.svelte";
  import Notice from "../parts/Notice.svelte";
  import Summons from "./company/Summons.svelte";
  import LiveTable from "./LiveTable.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import type { Sitting } from "./sitting.svelte";

  let { sitting, children }: { sitting: Sitting; children?: Snippet } = $props();

  /** A token dies as its successor is made, which this tab or another is about to store. */
  const SUCCESSION_MS = 1500;

  const { id, token, socket } = untrack(() => sitting);
  const { game, latest, playback, failure } = $derived(sitting);
  let disowned = $state(false);

  $effect(() => {
    if (token && game && latest) noteProgress(latest, game.client, Date.now());
  });

  $effect(() => {
    if (socket.link !== "no-seat") return;
    const timer = setTimeout(() => {
      rereadKeys();
      disowned = true;
    }, SUCCESSION_MS);
    return () => clearTimeout(timer);
  });

  // Only on the way out, since a change of key begins a new visit.
  $effect(() => {
    if (socket.link === "no-table") return () => forgetTable(id);
  });
</script>

{#if socket.link === "no-table" && latest}
  <Notice title="This table is gone">The host has deleted it.</Notice>
{:else if socket.link === "no-table"}
  <Notice title="There is no such table">
    The link may be cut short, or the host may have deleted the table.
  </Notice>
{:else if socket.link === "locked"}
  <Notice title="This table is locked">
    The host lets nobody new in. If you have a seat, open its private link.
    {#snippet actions()}<button class="button" onclick={() => socket.connect()}>Knock again</button>{/snippet}
  </Notice>
{:else if disowned}
  <Notice title="This seat is no longer yours">
    It was given up, or the host took it away or issued a new link to it. The host can give it back.
    {#snippet actions()}
      <button class="button main" onclick={() => giveUp(id, token)}>Go in without it</button>
    {/snippet}
  </Notice>
{:else if failure && !game}
  <Notice title="The table cannot be shown">{failure}</Notice>
{:else if game && latest}
  {#if playback}
    <LiveTable {sitting} {game} {playback} {children} />
  {:else}
    <Lobby {sitting} {game} />
  {/if}
  <Summons {sitting} title={game.info.title} />
{:else if socket.link === "lost"}
  <Notice title="The server cannot be reached">Is grimdeck still running? This page keeps trying.</Notice>
{:else}
  <Notice title="Lighting the candles" waiting />
{/if}
