<script lang="ts">
  import { untrack } from "svelte";
  import { playOnFrom } from "../../app/openTable";
  import RadioGroup from "../../parts/RadioGroup.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import { RequestState } from "../../parts/requestState.svelte";
  import ErrorMessage from "../../parts/ErrorMessage.svelte";
  import { capital } from "../../parts/words";
  import type { ReplayCursor } from "../replayCursor.svelte";

  interface Props {
    record: unknown;
    cursor: ReplayCursor;
    seat: number;
    onclose: () => void;
  }

  let { record, cursor, seat: first, onclose }: Props = $props();

  const BOTS = ["easy", "normal", "strong"].map((value) => ({ value, label: capital(value) }));

  let seat = $state(untrack(() => first));
  let bot = $state("normal");
  const request = new RequestState();
  const over = $derived(cursor.replay.scenes[cursor.step].over);

  const sitDown = () => request.run(() => playOnFrom(cursor.replay.game, record, cursor.moves, seat, bot));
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
          {#each cursor.replay.names as name, other (other)}<option value={other}>{name}</option>{/each}
        </select>
      </label>
      <RadioGroup legend="The other seats" choices={BOTS} bind:value={bot} />
      <ErrorMessage error={request.error} />
    {/if}
  </div>
  {#snippet actions()}
    {#if !over}<button class="button main" disabled={request.busy} onclick={sitDown}>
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
