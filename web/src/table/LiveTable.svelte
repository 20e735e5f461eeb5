<script lang="ts">
  import undo from "emblem:anticlockwise-rotation";
  import lantern from "emblem:lantern-flame";
  import talking from "emblem:chat-bubble";
  import teacher from "emblem:graduate-cap";
  import friends from "emblem:three-friends";
  import { untrack, type Snippet } from "svelte";
  import { refusedWith } from "../api/requests";
  import type { TableState } from "../api/types";
  import { namesOf } from "../app/company";
  import { noteAutomaticMove } from "../app/doubleTap";
  import { counts, isSecondTry } from "../app/results";
  import { settings } from "../app/settings.svelte";
  import { sound } from "../app/sounds";
  import type { Game } from "../games/catalogue";
  import type { Turn } from "../games/client";
  import { Errand } from "../parts/errand.svelte";
  import Banners from "./Banners.svelte";
  import Clock from "./Clock.svelte";
  import HintDialog from "./coach/HintDialog.svelte";
  import Company from "./company/Company.svelte";
  import Overheard from "./company/Overheard.svelte";
  import TableDialog from "./company/TableDialog.svelte";
  import Ending from "./Ending.svelte";
  import Frame from "./Frame.svelte";
  import Pause from "./Pause.svelte";
  import type { Playback } from "./playback.svelte";
  import PracticeDialog from "./PracticeDialog.svelte";
  import { wide } from "./screen";
  import type { Sitting } from "./sitting.svelte";
  import Tool from "./Tool.svelte";
  import Guide from "./tutorial/Guide.svelte";
  import { Tutor } from "./tutorial/tutor.svelte";

  interface Props {
    sitting: Sitting;
    game: Game;
    playback: Playback<TableState>;
    /** Shown under the board. */
    children?: Snippet;
  }

  let { sitting, game, playback, children }: Props = $props();

  const NO_TAKE_BACK = "There is no move to take back.";
  const AMONG_PEOPLE =
    "Only your last can be, if nothing was drawn, shown or shuffled since, and nobody has refused.";

  const { scene } = $derived(playback);
  const {
    seat,
    seats,
    same_deal,
    undoable,
    take_back,
    clock,
    over,
    pause,
    hints,
    tutorial,
    daily,
    practice,
  } = $derived(sitting.table);
  const { social, mine, shared } = $derived(sitting);
  const names = $derived(namesOf(seats));
  const tutor = untrack(() => new Tutor(sitting));
  const { lesson } = $derived(tutor);
  const conceded = $derived(mine?.cover === "conceded");
  const badge = $derived.by(() => {
    if (shared) return mine?.name ?? undefined;
    if (conceded || !mine) return conceded ? "Conceded" : "Watching";
    if (tutorial || practice) return tutorial ? "Tutorial" : "Practice";
    if (daily) return isSecondTry(sitting.table) ? "Not counted" : "Daily deal";
    return same_deal ? "Same deal" : undefined;
  });

  const isNewcomer = () => seat !== null && !over && !settings.introduced.includes(game.info.name);
  let dialog = $state<string | null>(untrack(() => isNewcomer() && !tutorial) ? "Help" : null);
  const errand = new Errand();

  $effect(() => {
    if (!dialog && isNewcomer()) settings.introduced = [...settings.introduced, game.info.name];
  });

  /** A move would take the seat back from its bot, or overtake a take-back. Others do not wait on a dialog. */
  const heldBack = $derived(
    Boolean(mine?.cover || take_back || lesson || sitting.mover.refusal || (dialog && !social)),
  );
  /** The question that answers itself. A plain value, so that other news does not restart the wait. */
  const selfAnswering = $derived(
    settings.autoAnswer && !heldBack && scene.forced && sitting.moves.length ? scene.ticket : null,
  );

  const turn: Turn = $derived(
    tutor.narrow({
      prompt: playback.prompt,
      waitingOn: playback.acting ? [] : scene.waiting_on,
      moves: sitting.moves,
      refusals: sitting.moves.length ? scene.refusals : {},
      automatic: selfAnswering !== null,
      play: (move) => void sitting.play([move]),
      playAll: (moves) => sitting.play(moves),
    }),
  );

  $effect(() => {
    if (!selfAnswering) return;
    const [move, wait] = untrack(() => [scene.forced!, game.client.hesitation(scene.view)] as const);
    const timer = setTimeout(() => {
      noteAutomaticMove();
      void sitting.play([move]);
    }, wait);
    return () => clearTimeout(timer);
  });

  /** Bots answer at once, so only a wait for people ends with a sound. A forced move gets one too, or the
   * room would hear who holds a counter. */
  const called = $derived(social && sitting.moves.length > 0);
  $effect(() => {
    if (called) untrack(() => sound("turn"));
  });

  /** A game that counts becomes practice only once the player has `agreed`. */
  async function takeBack(agreed = false) {
    const free = agreed || !counts(sitting.table);
    dialog = undoable?.practice && !free ? "Practice" : null;
    if (dialog) return;
    if (!undoable) return void (errand.error = `${NO_TAKE_BACK} ${social || shared ? AMONG_PEOPLE : ""}`);
    await errand.run(() => sitting.acts.takeBack(undoable.ticket, free));
    // A bot has shown a card while the request was on its way.
    if (!free && !social && !shared && refusedWith(errand.error, 409)) {
      errand.error = undefined;
      dialog = "Practice";
    }
  }
</script>

{#snippet countdown()}<Clock table={sitting.table} />{/snippet}
{#snippet company()}<Company {sitting} />{/snippet}

<Frame
  {game}
  {playback}
  {turn}
  {badge}
  said={lesson && `${lesson.title}. ${lesson.text}`}
  {names}
  clock={clock && !over ? countdown : undefined}
  beside={social ? company : undefined}
  bind:dialog
>
  {#snippet tools()}
    {const unguided = $derived(!tutor.guiding || lesson?.number === tutor.length)}
    {const playing = $derived(mine && !conceded && unguided)}
    {#if tutor.unfinished && !tutor.guiding}
      <Tool name="Resume the tutorial" emblem={teacher} onclick={() => tutor.skip(false)} />
    {:else if playing && hints && !over}
      <Tool name="Hint" emblem={lantern} aria-haspopup="dialog" onclick={() => (dialog = "Hint")} />
    {/if}
    {#if playing && (undoable || !over)}
      <Tool name="Take back" emblem={undo} aria-disabled={!undoable} onclick={() => takeBack()} />
    {/if}
    {const chatty = $derived(social && !wide.current)}
    <Tool
      name={chatty ? "Company" : "Table"}
      emblem={chatty ? talking : friends}
      unread={chatty ? sitting.talk.unread : 0}
      aria-haspopup="dialog"
      onclick={() => (dialog = "Table")}
    />
  {/snippet}
  {#if scene.over}
    <Ending {sitting} {game} events={playback.log} />
  {:else if pause.length && !playback.busy && !shared}
    <Pause {sitting} onchat={wide.current ? undefined : () => (dialog = "Table")} />
  {/if}
  {#if lesson && !dialog}{#key lesson.number}<Guide {tutor} {lesson} />{/key}{/if}
  {@render children?.()}
  <Banners {sitting} {errand} request={lesson?.move && !dialog ? lesson.text : undefined}>
    {#if !social || !wide.current}<Overheard {sitting} />{/if}
  </Banners>
  {#if dialog === "Hint"}<HintDialog {sitting} onclose={() => (dialog = null)} />{/if}
  {#if dialog === "Practice"}
    <PracticeDialog ontakeback={() => takeBack(true)} onclose={() => (dialog = null)} />
  {/if}
  {#if dialog === "Table"}<TableDialog {sitting} {game} onclose={() => (dialog = null)} />{/if}
</Frame>
