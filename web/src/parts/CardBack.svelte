<script lang="ts">
  import Emblem from "./Emblem.svelte";

  let { emblem }: { emblem?: string } = $props();
</script>

<div class="back">
  {#if emblem}<Emblem path={emblem} />{/if}
</div>

<style>
  .back {
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 5 / 7;
    border: 1px solid color-mix(in srgb, var(--gold) 70%, #000);
    border-radius: 9% / 6.5%;
    background: radial-gradient(var(--felt), var(--panel));
    box-shadow: 0 1px 3px #000a;
    color: var(--gold);
    --emblem: 66%;
  }
</style>
