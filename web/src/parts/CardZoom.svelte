<script lang="ts">
  import Card from "./Card.svelte";
  import { zoom } from "./zoom.svelte";

  /** Only what is inside a modal dialog can lie over it. A popover could too, but Safari 16 has none. */
  function overItsCard(lens: HTMLElement) {
    zoom.shown?.owner.closest("dialog, [data-game]")?.append(lens);
    return () => lens.remove();
  }
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && (zoom.shown = null)} />

{#if zoom.shown}
  <div class="zoom" data-zoom {@attach overItsCard}>
    {#if zoom.shown.face.large}{@render zoom.shown.face.large()}{:else}<Card face={zoom.shown.face} />{/if}
  </div>
{/if}

<style>
  .zoom {
    position: fixed;
    z-index: 50;
    inset: 60px auto auto calc(50% - 130px);
    width: 260px;
    border-radius: 18px;
    box-shadow: 0 0 50px 24px #000d;
    pointer-events: none;
    animation: rise 0.15s ease-out;
  }
  /* Safari clips even a fixed element to a dialog that may scroll. */
  :global(dialog):has(> .zoom) {
    overflow: visible;
  }
  /* On a phone held sideways: the least width at which a card shows its text. */
  @media (max-height: 540px) {
    .zoom {
      inset: 6px auto auto 6px;
      width: 220px;
    }
  }
  /* Over the log, where it hides nothing that a choice depends on. */
  @media (min-width: 1180px) {
    .zoom {
      inset: auto 15px 16px auto;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      scale: 0.92;
    }
  }
</style>
