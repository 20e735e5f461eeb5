<script lang="ts">
  import { untrack } from "svelte";
  import { forgetSeat, heldSeat } from "../app/seats";
  import Notice from "../parts/Notice.svelte";
  import LiveTable from "../table/LiveTable.svelte";
  import Lobby from "../table/Lobby.svelte";
  import { Sitting } from "../table/sitting.svelte";

  let { id }: { id: string } = $props();

  const arrive = () => new Sitting(id, heldSeat(id)?.token ?? null);
  let sitting = $state.raw(untrack(arrive));
  const { game, latest, playback, failure } = $derived(sitting);
  const link = $derived(sitting.socket.link);

  $effect(() => {
    const visit = sitting;
    visit.socket.connect();
    return () => visit.leave();
  });

  function giveUpSeat() {
    forgetSeat(id);
    sitting = arrive();
  }
</script>

<svelte:window ononline={() => link === "lost" && sitting.socket.connect()} />

{#if link === "no-table"}
  <Notice title="There is no such table">
    The link may be cut short, or the server may be running on another database.
  </Notice>
{:else if link === "no-seat"}
  <Notice title="Your seat is not recognised">
    The server does not accept this browser's key to the table.
    <button class="button" onclick={giveUpSeat}>Go in without it</button>
  </Notice>
{:else if failure && !game}
  <Notice title="The table cannot be shown">{failure}</Notice>
{:else if game && playback}
  <LiveTable {sitting} {game} {playback} />
{:else if game && latest}
  <Lobby table={latest} info={game.info} lost={link === "lost"} onseated={() => (sitting = arrive())} />
{:else if link === "lost"}
  <Notice title="The server cannot be reached">Is grimdeck still running? This page keeps trying.</Notice>
{:else}
  <Notice title="Lighting the candles" waiting />
{/if}
