<script lang="ts">
  import { onMount } from "svelte";
  import type { Replay } from "../../api/types";
  import { playOnFrom } from "../../app/openTable";
  import Dialog from "../../parts/Dialog.svelte";
  import { RequestState } from "../../parts/requestState.svelte";
  import ErrorMessage from "../../parts/ErrorMessage.svelte";
  import { counted } from "../../parts/words";
  import AdviceLine from "./AdviceLine.svelte";
  import WinChanceChart from "./WinChanceChart.svelte";
  import type { Review } from "./review.svelte";

  interface Props {
    review: Review;
    replay: Replay;
    /** Whose play is reviewed first. */
    seat: number;
    show: (seat: number, moves: number) => void;
    onclose: () => void;
  }

  let { review, replay, seat: first, show, onclose }: Props = $props();

  const { verdicts, decisions, costliest } = $derived(review);
  const seat = $derived(review.seat ?? first);
  const request = new RequestState();

  onMount(() => void (review.seat === undefined && review.start(first)));
</script>

<Dialog title="Review" {onclose} width="48rem">
  <div class="review">
    <label>
      <b>The play of</b>
      <select class="field" bind:value={() => seat, (other) => void review.start(other)}>
        {#each replay.names as name, other (other)}<option value={other}>{name}</option>{/each}
      </select>
    </label>
    <p class="faint small">
      The chance of winning at each decision, judged roughly, and only on what could be known then.
    </p>
    <WinChanceChart
      {verdicts}
      decisions={decisions ?? 1}
      marked={costliest.map((slip) => slip.moves_before)}
    />
    {#if !review.finished}
      <div class="progress">
        <progress aria-label="Decisions weighed" max={decisions} value={verdicts.length}></progress>
        <button class="button small" onclick={() => (review.running ? review.stop() : review.start(seat))}>
          {review.running ? "Stop" : "Go on"}
        </button>
      </div>
    {/if}
    <ErrorMessage error={review.error ?? request.error} />
    <p role="status">
      {#if review.finished && !costliest.length}
        Of {counted(verdicts.length, "decision")}, none was clearly worse than another move.
      {:else if review.finished}
        Of {counted(verdicts.length, "decision")}, {costliest.length > 1 ? "these" : "this"} cost most:
      {/if}
    </p>
    <ol aria-label="The costliest decisions">
      {#each costliest as { moves_before, stage, slip }, rank (moves_before)}
        <li>
          <h3><span class="rank">{rank + 1}</span> {stage}</h3>
          <AdviceLine advice={slip.played} caption="Played:" />
          <AdviceLine advice={slip.better} caption="Better:" best />
          <div class="buttons">
            <button class="button small" onclick={() => show(seat, moves_before)}>Show me</button>
            <button
              class="button small"
              onclick={() => request.run(() => playOnFrom(replay.game, review.record, moves_before, seat))}
            >
              Try it again
            </button>
          </div>
        </li>
      {/each}
    </ol>
  </div>
</Dialog>

<style>
  .review,
  ol,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  label,
  .progress,
  h3 {
    display: flex;
    align-items: center;
    gap: 0.7rem;
  }
  p.small {
    font-size: 0.9rem;
  }
  progress {
    flex: 1;
    accent-color: var(--gold);
  }
  li {
    padding: 0.8rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: #0004;
  }
  h3 {
    font-size: 1.05rem;
  }
  .rank {
    width: 1.5rem;
    border-radius: 50%;
    background: var(--danger);
    color: var(--night);
    font: 700 0.9rem/1.5rem var(--text);
    text-align: center;
  }
  .buttons {
    justify-content: end;
  }
</style>
