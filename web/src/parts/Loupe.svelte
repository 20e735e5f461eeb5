<script lang="ts">
  import Card from "./Card.svelte";
  import { loupe } from "./enlarge.svelte";
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && (loupe.shown = null)} />

{#if loupe.shown}
  <!-- A popover, so that it lies over a dialog too. -->
  <div class="loupe" popover="manual" data-loupe {@attach (lens) => lens.showPopover()}>
    {#if loupe.shown.face.large}{@render loupe.shown.face.large()}{:else}<Card face={loupe.shown.face} />{/if}
  </div>
{/if}

<style>
  .loupe {
    position: fixed;
    inset: 60px auto auto calc(50% - 130px);
    margin: 0;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    width: 260px;
    border-radius: 18px;
    box-shadow: 0 0 50px 24px #000d;
    pointer-events: none;
    animation: rise 0.15s ease-out;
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
