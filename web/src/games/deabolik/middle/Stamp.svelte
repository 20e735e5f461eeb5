<!-- @component A verdict, stamped across the middle of the table. -->
<script lang="ts">
  let { words }: { words: string } = $props();
</script>

<p class={{ good: words === "Accepted" }}>{words}</p>

<style>
  p {
    position: absolute;
    z-index: 5;
    top: 50%;
    left: 50%;
    padding: 0.1em 0.6em;
    border: 4px double;
    border-radius: 8px;
    background: #140806e6;
    color: var(--danger);
    font: 700 clamp(1.1rem, 4cqw, 1.7rem) var(--title);
    translate: -50% -50%;
    rotate: -8deg;
    animation: strike 0.18s ease-in;
  }
  .good {
    color: var(--good);
  }
  @keyframes strike {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
