<!-- @component Lines that grow at the end, which stays in sight unless the reader has scrolled back. -->
<script lang="ts">
  import type { HTMLAttributes } from "svelte/elements";

  let { last, children, ...more }: HTMLAttributes<HTMLElement> & { last: unknown } = $props();

  let scroller: HTMLElement;
  let height = $state(0);
  let following = true;

  $effect(() => {
    if (!last || !height) return;
    const frame = requestAnimationFrame(() => following && scroller.scrollTo(0, scroller.scrollHeight));
    return () => cancelAnimationFrame(frame);
  });

  let lastTop = 0;
  // The last scroll event may come after the element has been taken away.
  function onscroll({ currentTarget }: { currentTarget: HTMLElement }) {
    const { scrollHeight, scrollTop, clientHeight } = currentTarget;
    const atEnd = scrollHeight - scrollTop - clientHeight < 40;
    following = atEnd || (following && scrollTop >= lastTop);
    lastTop = scrollTop;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div tabindex="0" data-scroller bind:this={scroller} bind:clientHeight={height} {onscroll} {...more}>
  {@render children?.()}
</div>

<style>
  div {
    height: 100%;
    padding-right: 10px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
</style>
