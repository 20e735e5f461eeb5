<!-- @component A button for each move that no card stands for. -->
<script lang="ts">
  import { capital } from "../../parts/words";
  import type { Turn } from "../client";

  let {
    turn,
    onCards,
    pointed = $bindable(),
  }: { turn: Turn; onCards: Set<string | null>; pointed: string | null } = $props();

  const refused = $derived(Object.keys(turn.refusals).filter((move) => !onCards.has(move)));
  const moves = $derived.by(() => {
    const all = [...turn.moves.filter((move) => !onCards.has(move)), ...refused];
    // A refused move belongs among its like, and only sorting can put it there.
    return refused.length ? all.sort(new Intl.Collator("en", { numeric: true }).compare) : all;
  });
</script>

<div class={["buttons", { many: moves.length > 8 }]}>
  {#each moves as move (move)}
    {const legal = $derived(!refused.includes(move))}
    <button
      class={["button", { main: legal }]}
      data-lit={legal || undefined}
      aria-disabled={!legal}
      title={legal ? undefined : turn.refusals[move]}
      onclick={() => (legal ? turn.play(move) : (pointed = move))}
    >
      {capital(move)}
    </button>
  {/each}
</div>

<style>
  .buttons {
    gap: 6px;
  }
  .buttons:empty {
    display: none;
  }
  [aria-disabled="true"] {
    color: var(--faint);
    text-decoration: line-through;
  }
  @container stage (max-width: 700px) or (max-height: 500px) {
    .many .button {
      min-height: 40px;
      padding-inline: 0.4em;
      font-size: 0.9rem;
    }
  }
  @container stage ((max-width: 700px) and (max-height: 600px)) or (max-height: 500px) {
    .buttons {
      gap: 4px;
      width: 100%;
    }
    .button,
    .many .button {
      min-height: 32px;
      padding: 0 0.4em;
      font-size: 0.85rem;
    }
  }
</style>
