<script lang="ts">
  import Card from "./Card.svelte";
  import { loupe } from "./enlarge.svelte";

  /** Only what is inside a modal dialog can lie over it. A popover could too, but Safari 16 has none. */
  function overItsCard(lens: HTMLElement) {
    loupe.shown?.owner.closest("dialog, [data-game]")?.append(lens);
    return () => lens.remove();
  }
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && (loupe.shown = null)} />

{#if loupe.shown}
  <div class="loupe" data-loupe {@attach overItsCard}>
    {#if loupe.shown.face.large}{@render loupe.shown.face.large()}{:else}<Card face={loupe.shown.face} />{/if}
  </div>
{/if}

<style>
  .loupe {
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
  :global(dialog):has(> .loupe) {
    overflow: visible;
  }
  /* On a phone held sideways: the least width at which a card shows its text. */
  @media (max-height: 540px) {
    .loupe {
      inset: 6px auto auto 6px;
      width: 220px;
    }
  }
  /* Over the log, where it hides nothing that a choice depends on. */
  @media (min-width: 1180px) {
    .loupe {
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
