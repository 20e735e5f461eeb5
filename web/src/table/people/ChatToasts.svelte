<!-- @component The newest lines, shown for a moment while the chat is out of sight. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { TableSession } from "../session.svelte";

  let { session }: { session: TableSession } = $props();

  const SHOWN_MS = 6000;
  const MOST_SHOWN = 2;

  // A shared device draws the table anew at each handover, when what was said before is no news.
  let faded = $state(untrack(() => (session.shared && session.talk.lines.at(-1)?.number) ?? -1));
  /** A banner tells of these already. */
  const bannered = $derived(Boolean(session.table.take_back || session.mine?.cover));
  const lines = $derived(
    session.talk.unseen
      .filter(({ number, kind }) => number > faded && (kind === "chat" || !bannered))
      .slice(-MOST_SHOWN),
  );
  const newest = $derived(session.talk.unseen.at(-1)?.number);

  $effect(() => {
    const number = newest;
    if (number === undefined) return;
    const timer = setTimeout(() => (faded = number), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<div aria-live="polite" data-chat-toasts>
  {#each lines as { number, kind, name, text } (number)}
    <p class={{ faint: kind !== "chat" }}>
      {#if kind === "chat"}<b><bdi>{name}</bdi></b> <bdi>{text}</bdi>{:else}{text}{/if}
    </p>
  {/each}
</div>

<style>
  div {
    justify-self: end;
    display: grid;
    justify-items: end;
    gap: 4px;
    max-width: min(24rem, 88%);
  }
  p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    border: solid transparent;
    border-width: 0.35rem 0.8rem;
    border-radius: 14px 4px 14px 14px;
    background: var(--raised);
    box-shadow:
      0 0 0 1px var(--gold),
      0 6px 18px #000;
    font-size: 0.9rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
    animation: arrive 0.25s ease-out;
  }
  b {
    color: var(--gold);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 -10px;
    }
  }
</style>
