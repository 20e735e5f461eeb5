<script lang="ts">
  import { untrack } from "svelte";
  import type { TableState } from "../api/types";
  import { namesOf, noteProgress } from "../app/seats";
  import { settings } from "../app/settings.svelte";
  import type { Game } from "../games/catalogue";
  import type { Turn } from "../games/client";
  import Ending from "./Ending.svelte";
  import Frame from "./Frame.svelte";
  import type { Playback } from "./playback.svelte";
  import type { Sitting } from "./sitting.svelte";

  let { sitting, game, playback }: { sitting: Sitting; game: Game; playback: Playback<TableState> } =
    $props();

  const table = $derived(playback.scene);
  const turn: Turn = $derived({
    prompt: playback.prompt,
    waitingOn: playback.acting ? [] : table.waiting_on,
    moves: sitting.moves,
    refusals: sitting.moves.length ? table.refusals : {},
    play: (move) => sitting.play(move),
    playAll: (moves) => sitting.playAll(moves),
  });
  const badge = $derived(table.seat === null ? "Watching" : table.same_deal ? "Same deal" : undefined);

  const isNewcomer = () => table.seat !== null && !table.over && !settings.introduced.includes(table.game);
  let dialog = $state<string | null>(untrack(isNewcomer) ? "Help" : null);

  $effect(() => {
    if (!dialog && isNewcomer()) settings.introduced.push(table.game);
  });

  $effect(() => {
    noteProgress(table.id, table.over ? "" : game.client.progress(table.view), table.over);
  });

  $effect(() => {
    const { moves } = sitting;
    const move = moves.length > 1 ? game.client.forced?.(table.view, turn) : moves[0];
    if (!move || !settings.autoAnswer || dialog || sitting.refusal) return;
    const timer = setTimeout(() => sitting.play(move), game.client.hesitation(table.view));
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{turn.moves.length ? "Your move · " : ""}{game.info.title}</title></svelte:head>

<Frame {game} {playback} {turn} {badge} names={namesOf(table.seats)} bind:dialog>
  {#if table.over}
    <Ending {table} client={game.client} events={playback.log} token={sitting.token} />
  {/if}
  {#if sitting.socket.link === "lost"}
    <p class="trouble" role="alert">
      The connection was lost. Your game is safe. Reconnecting…
      <button class="button" onclick={() => sitting.socket.connect()}>Try now</button>
    </p>
  {:else if sitting.refusal}
    <p class="trouble" role="alert">
      {sitting.refusal}
      <button class="button" onclick={() => (sitting.refusal = "")}>Dismiss</button>
    </p>
  {/if}
</Frame>

<style>
  .trouble {
    position: fixed;
    z-index: 30;
    inset: 56px 10px auto;
    display: flex;
    align-items: center;
    gap: 1rem;
    width: fit-content;
    margin: auto;
    padding: 0.5rem 0.6rem 0.5rem 1rem;
    border: 1px solid var(--danger);
    border-radius: 12px;
    background: #35130f;
    box-shadow: 0 10px 30px #000;
  }
  .button {
    flex: none;
  }
</style>
