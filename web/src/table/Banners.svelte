<!-- @component What the table itself has to say, over the top of the board. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { reasonOf } from "../api/requests";
  import { isAwaited, namesOf } from "../app/company";
  import { isSecondTry } from "../app/results";
  import { claimSeat } from "../app/seats";
  import type { Errand } from "../parts/errand.svelte";
  import { urgent } from "../parts/urgent.svelte";
  import { listed } from "../parts/words";
  import Banner from "./Banner.svelte";
  import Clock from "./Clock.svelte";
  import { SECOND_TRY } from "./company/counting";
  import type { Sitting } from "./sitting.svelte";

  interface Props {
    sitting: Sitting;
    errand: Errand;
    /** A tutorial's request, whose own card a dialog would cover. */
    request?: string;
    children: Snippet;
  }

  let { sitting, errand, request, children }: Props = $props();

  const COVERS: Record<string, string> = {
    clock: "Your time ran out, so a bot is playing for you.",
    gone: "You were away, so a bot is playing for you.",
    left: "You left, so a bot is playing for you.",
  };

  const { table, acts, mover, socket } = $derived(sitting);
  const { seat, claim, take_back, over, cursor } = $derived(table);
  const names = $derived(namesOf(table.seats));
  const covered = $derived(over ? undefined : COVERS[sitting.mine?.cover ?? ""]);
  const trouble = $derived(mover.refusal || (errand.error ? reasonOf(errand.error) : ""));

  const timed = $derived(table.deadline !== null && isAwaited({ ...table, take_back: null }));
  /** It is said until the player's first move, and the bar goes on saying it. */
  const secondTry = $derived(!over && !table.undoable && !table.take_backs && isSecondTry(table));
  let heeded = $state(false);

  function dismiss() {
    mover.refusal = "";
    errand.error = undefined;
  }

  $effect(() => {
    urgent.news = news;
    return () => {
      if (urgent.news === news) urgent.news = undefined;
    };
  });

  // A complaint is about the table as it then stood.
  $effect(() => {
    void cursor;
    errand.error = undefined;
  });
</script>

{#snippet answer(label: string, act: () => Promise<unknown>, main = false)}
  <button class={["button", { main }]} onclick={() => errand.run(act)}>{label}</button>
{/snippet}

{#snippet news()}
  {#if request && urgent.dialogs.length}<Banner text={request} />{/if}
  {#if timed && urgent.dialogs.length}
    <Banner text="Your clock is running."><Clock {table} bare /></Banner>
  {/if}
  {#if socket.link === "lost"}
    <Banner text="The connection was lost. Your game is safe. Reconnecting…" grave>
      <button class="button" onclick={() => socket.connect()}>Try now</button>
    </Banner>
  {:else if mover.resending}
    <Banner text="Your move has had no answer yet. Sending it again…" grave />
  {/if}
  {#if covered && claim === null}
    <Banner text={covered}>{@render answer("I'm back", acts.comeBack, true)}</Banner>
  {/if}
  {#if take_back}
    {const { number, awaiting } = $derived(take_back)}
    {const asker = $derived(names[take_back.seat])}
    {const awaited = $derived(listed(awaiting.map((other) => names[other])))}
    {const move = $derived(take_back.text ? `: “${take_back.text}”` : ".")}
    {#if seat !== null && awaiting.includes(seat)}
      <Banner text="{asker} asks to take back a move{move}">
        {@render answer("Allow it", () => acts.answerTakeBack(number, true), true)}
        {@render answer("Refuse", () => acts.answerTakeBack(number, false))}
      </Banner>
    {:else if take_back.seat === seat}
      <Banner text="You asked to take back your move{move} Waiting for {awaited}.">
        {@render answer("Withdraw", () => acts.answerTakeBack(number, false))}
      </Banner>
    {:else}
      <Banner text="{asker} asks to take back a move{move} Waiting for {awaited}." />
    {/if}
  {/if}
{/snippet}

<div>
  {#if !urgent.dialogs.length}{@render news()}{/if}
  {#if trouble && socket.link !== "lost" && !mover.resending}
    <Banner text={trouble} grave><button class="button" onclick={dismiss}>Dismiss</button></Banner>
  {/if}
  {#if secondTry && !heeded}
    <Banner text={SECOND_TRY}>
      <button class="button" onclick={() => (heeded = true)}>Play anyway</button>
    </Banner>
  {/if}
  {#if claim !== null}
    <Banner text="{names[claim]}'s seat is kept for you.">
      {@render answer("Take your seat", () => claimSeat(table, sitting.token), true)}
    </Banner>
  {/if}
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    z-index: 30;
    inset: 8px 8px auto;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 6px;
    pointer-events: none;
  }
</style>
