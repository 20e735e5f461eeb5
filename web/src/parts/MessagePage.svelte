<!-- @component A whole page with one message: that it is loading, or why it cannot be shown. -->
<script lang="ts">
  import candle from "emblem:candle-skull";
  import type { Snippet } from "svelte";
  import Emblem from "./Emblem.svelte";

  interface Props {
    title?: string;
    waiting?: boolean;
    children?: Snippet;
    actions?: Snippet;
  }

  let { title = "Lighting the candles", waiting = false, children, actions }: Props = $props();
</script>

<svelte:head><title>{title} · grimdeck</title></svelte:head>

<main class="room">
  <div class={{ waiting }}>
    <Emblem path={candle} />
    <h1>{title}</h1>
    {#if children}<p role="alert">{@render children()}</p>{/if}
    {#if actions}<span class="buttons">{@render actions()}</span>{/if}
    {#if !waiting}<a class={{ "button main": !actions }} href="/">Back to the games</a>{/if}
  </div>
</main>

<style>
  main,
  div {
    display: grid;
    place-content: center;
    justify-items: center;
  }
  div {
    gap: 1.1rem;
    max-width: 36rem;
    padding: 1.5rem;
    color: var(--gold);
    text-align: center;
    --emblem: 6rem;
  }
  p {
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  /* A short wait shows nothing, so pages do not flash. */
  .waiting {
    animation: appear 0.4s 0.5s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
