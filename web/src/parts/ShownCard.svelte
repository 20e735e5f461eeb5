<!-- @component A card that lies face up on the table: it can be read, but not used. -->
<script lang="ts">
  import Card from "./Card.svelte";
  import { enlarges } from "./zoom.svelte";
  import type { Face } from "./face";

  let { face, label = face.name }: { face: Face; label?: string } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (focus enlarges it) -->
<div role="img" aria-label={label} tabindex="0" {@attach enlarges(() => face)}><Card {face} /></div>

<style>
  div {
    border-radius: 7% / 5%;
    -webkit-touch-callout: none;
  }
</style>
