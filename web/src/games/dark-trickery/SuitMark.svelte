<script lang="ts">
  import Emblem from "../../parts/Emblem.svelte";
  import { ROUND_EMBLEMS, SUITS } from "./cards";
  import type { Suit } from "./schema";

  let { suit }: { suit: Suit } = $props();

  const { emblem, tint } = $derived(SUITS[suit]);
</script>

<span style:color={tint}><Emblem path={emblem} round={ROUND_EMBLEMS.includes(emblem)} /></span>
