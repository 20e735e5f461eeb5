<!-- @component A game-icon in the text's colour, `--emblem` wide. It is decoration: put words beside it. -->
<script lang="ts">
  let { path, round = false }: { path: string; round?: boolean } = $props();
</script>

<svg viewBox="0 0 512 512" aria-hidden="true" class={{ round }}><path d={path} /></svg>

<style>
  svg {
    flex: none;
    display: block;
    width: var(--emblem, 1.1em);
    aspect-ratio: 1;
    fill: currentColor;
  }
  .round {
    clip-path: circle(46%);
  }
</style>
