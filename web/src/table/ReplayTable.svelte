<script lang="ts">
  import { untrack } from "svelte";
  import { reasonOf } from "../api/requests";
  import type { Replay, Viewer } from "../api/types";
  import type { Game } from "../games/catalogue";
  import type { Turn } from "../games/client";
  import Frame from "./Frame.svelte";
  import { Reel } from "./reel.svelte";
  import ReplayControls from "./ReplayControls.svelte";

  interface Props {
    game: Game;
    first: { replay: Replay; viewer: Viewer; step: number };
    fetchReplay: (viewer: Viewer) => Promise<Replay>;
  }

  let { game, first, fetchReplay }: Props = $props();

  /** Keeps instant play watchable, and scrubbing within browsers' limits on history changes. */
  const BREATH_MS = 120;

  const reel = untrack(() => new Reel(game.client, first.replay, first.step));
  const { playback } = reel;
  let viewer = $state(untrack(() => first.viewer));
  let fault = $state("");

  const turn: Turn = $derived({
    prompt: fault || playback.prompt,
    waitingOn: playback.acting ? [] : playback.scene.waiting_on,
    moves: [],
    refusals: {},
    play() {},
    playAll: async () => "",
  });

  async function look(through: Viewer) {
    const before = viewer;
    viewer = through;
    fault = "";
    try {
      const replay = await fetchReplay(through);
      if (viewer === through) reel.swap(replay);
    } catch (error) {
      viewer = before;
      fault = reasonOf(error);
    }
  }

  $effect(() => {
    if (!reel.playing || playback.busy) return;
    if (reel.step === reel.last) reel.playing = false;
    const timer = setTimeout(() => reel.forward(), BREATH_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const place = `?view=${viewer ?? "spectator"}&step=${reel.step}`;
    const timer = setTimeout(() => history.replaceState(null, "", place), BREATH_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => () => playback.stop());
</script>

<svelte:head><title>Replay · {game.info.title}</title></svelte:head>

<Frame {game} {playback} {turn} names={reel.replay.names} badge="Replay">
  <ReplayControls {reel} {viewer} {look} />
</Frame>
