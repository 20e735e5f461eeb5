<script lang="ts">
  import { loadCover } from "../games/catalogue";

  let { name }: { name: string } = $props();
</script>

<div aria-hidden="true" data-picture>
  {#await loadCover(name) then Cover}
    <Cover />
  {/await}
</div>

<style>
  div {
    container: cover / inline-size;
    position: relative;
    aspect-ratio: 3 / 2;
    overflow: hidden;
  }
</style>
