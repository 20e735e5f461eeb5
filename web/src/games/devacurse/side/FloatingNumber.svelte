<!-- @component A number that rises from what it happened to. -->
<script lang="ts">
  let { text, good }: { text: string; good: boolean } = $props();
</script>

<b class={{ good }} aria-hidden="true">{text}</b>

<style>
  b {
    position: absolute;
    z-index: 10;
    inset: 50% auto auto 50%;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--loss);
    box-shadow: 0 0 18px 4px #ff4a3a99;
    color: #fff;
    font: 700 1.5rem/1.3 var(--text);
    white-space: nowrap;
    translate: -50% -50%;
    pointer-events: none;
    animation: burst 0.35s ease-out;
  }
  .good {
    background: var(--gain);
    box-shadow: 0 0 18px 4px #5affa066;
  }
  @keyframes burst {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
</style>
