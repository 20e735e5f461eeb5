<!-- @component A button for each move that no card stands for. -->
<script lang="ts">
  import { getBoard } from "./context";

  let { onCards }: { onCards: Set<string | null> } = $props();

  const { turn, pointer } = $derived.by(getBoard());

  const { compare } = new Intl.Collator("en", { numeric: true });
  const moves = $derived.by(() => {
    const all = turn.offered.filter(({ text }) => !onCards.has(text));
    // A refused move belongs among its like, and only sorting can put it there.
    return all.some(({ refusal }) => refusal) ? all.sort((one, other) => compare(one.text, other.text)) : all;
  });
</script>

<div class={["buttons", { many: moves.length > 8 }]}>
  {#each moves as { text, label, preview, refusal } (text)}
    <button
      class={["button", { main: !refusal }]}
      data-lit={!refusal || undefined}
      aria-disabled={Boolean(refusal)}
      title={refusal ?? (preview || undefined)}
      onclick={() => (refusal ? (pointer.at = text) : turn.play(text))}
    >
      {label}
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
