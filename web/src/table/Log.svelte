<script lang="ts">
  import type { Told } from "../api/types";

  let { events, chapter }: { events: Told[]; chapter: (event: Told) => string | null } = $props();

  let scroller: HTMLElement;
  let following = true;

  $effect(() => {
    if (!events.length) return;
    // A frame later, since a dialog has no height until it has opened.
    const frame = requestAnimationFrame(() => following && scroller.scrollTo(0, scroller.scrollHeight));
    return () => cancelAnimationFrame(frame);
  });

  let lastTop = 0;
  function onscroll() {
    const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
    following = atEnd || (following && scroller.scrollTop >= lastTop);
    lastTop = scroller.scrollTop;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div
  class="log"
  role="log"
  aria-live="off"
  aria-label="What happened"
  tabindex="0"
  bind:this={scroller}
  {onscroll}
>
  {#each events as event, index (index)}
    {const heading = $derived(chapter(event))}
    {#if heading}<h3>{heading}</h3>{/if}
    {#if event.text}<p data-event={event.type}>{event.text}</p>{/if}
  {/each}
</div>

<style>
  .log {
    height: 100%;
    padding-right: 10px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  h3 {
    margin: 14px 0 6px;
    padding-bottom: 3px;
    border-bottom: 1px solid var(--line);
    font-size: 0.95rem;
  }
  p {
    padding: 2px 0;
    color: var(--log-ink, var(--faint));
    line-height: 1.3;
  }
</style>
