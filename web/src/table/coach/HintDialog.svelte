<script lang="ts">
  import { api } from "../../api/requests";
  import type { Advice } from "../../api/types";
  import Dialog from "../../parts/Dialog.svelte";
  import ErrorMessage from "../../parts/ErrorMessage.svelte";
  import type { TableSession } from "../session.svelte";
  import AdviceLine from "./AdviceLine.svelte";

  let { session, onclose }: { session: TableSession; onclose: () => void } = $props();

  /** A plain value, so that only a new question asks for a new hint. */
  const ticket = $derived(session.moves.length ? session.playback?.scene.ticket : null);
  const hint = $derived(ticket ? api.hint(session.id, session.token) : null);

  function play({ move, then }: Advice) {
    void session.play([move, ...then]);
    onclose();
  }
</script>

<Dialog title="A hint" {onclose} width="38rem">
  <div aria-live="polite">
    {#if !hint}
      <p>There is nothing for you to decide just now. A hint comes when it is your move.</p>
    {:else}
      {#await hint}
        <p>Playing it out, in worlds that fit what you know…</p>
      {:then { moves }}
        <ol aria-label="The best moves">
          {#each moves as advice, rank (advice.move)}
            <li>
              <AdviceLine {advice} best={rank === 0}>
                <button
                  class={["button", { main: rank === 0 }]}
                  aria-label="Do it: {advice.label}"
                  onclick={() => play(advice)}
                >
                  Do it
                </button>
              </AdviceLine>
            </li>
          {/each}
        </ol>
        <p class="faint small">Each ring is a rough chance of winning. No hidden card was looked at.</p>
      {:catch error}
        <ErrorMessage {error} />
      {/await}
    {/if}
  </div>
</Dialog>

<style>
  ol {
    display: grid;
    gap: 0.9rem;
    margin-bottom: 0.9rem;
  }
  button {
    flex: none;
    padding-inline: 0.8em;
  }
  .small {
    font-size: 0.85rem;
  }
</style>
