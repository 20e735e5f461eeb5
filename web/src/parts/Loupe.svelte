<script lang="ts">
  import Card from "./Card.svelte";
  import { loupe } from "./enlarge.svelte";
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && (loupe.shown = null)} />

{#if loupe.shown}
  <div class="loupe" data-loupe><Card face={loupe.shown.face} /></div>
{/if}

<style>
  .loupe {
    position: fixed;
    z-index: 20;
    top: 60px;
    left: calc(50% - 130px);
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
