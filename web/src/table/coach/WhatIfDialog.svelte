<script lang="ts">
  import { untrack } from "svelte";
  import { playOnFrom } from "../../app/seats";
  import Choice from "../../parts/Choice.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import { Errand } from "../../parts/errand.svelte";
  import Refusal from "../../parts/Refusal.svelte";
  import { capital } from "../../parts/words";
  import type { Reel } from "../reel.svelte";

  interface Props {
    record: unknown;
    reel: Reel;
    seat: number;
    onclose: () => void;
  }

  let { record, reel, seat: first, onclose }: Props = $props();

  const BOTS = ["easy", "normal", "strong"].map((value) => ({ value, label: capital(value) }));

  let seat = $state(untrack(() => first));
  let bot = $state("normal");
  const errand = new Errand();
  const over = $derived(reel.replay.scenes[reel.step].over);

  const sitDown = () => errand.run(() => playOnFrom(reel.replay.game, record, reel.moves, seat, bot));
</script>

<Dialog title="What if" {onclose}>
  <div>
    {#if over}
      <p>The game is over here. Step back to the moment that you would play differently.</p>
    {:else}
      <p>Take a seat at this moment, and play on against bots. The cards lie as they did.</p>
      <label>
        <b>Play as</b>
        <select class="field" bind:value={seat}>
          {#each reel.replay.names as name, other (other)}<option value={other}>{name}</option>{/each}
        </select>
      </label>
      <Choice legend="The other seats" choices={BOTS} bind:value={bot} />
      <Refusal error={errand.error} />
    {/if}
  </div>
  {#snippet actions()}
    {#if !over}<button class="button main" disabled={errand.busy} onclick={sitDown}>
        Play on from here
      </button>{/if}
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: 0.9rem;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.7rem;
  }
</style>
