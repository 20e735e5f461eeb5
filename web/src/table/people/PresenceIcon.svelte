<!-- @component A seat's emblem: a lit candle for someone who is here. Words beside it say the same. -->
<script lang="ts">
  import candle from "emblem:candle-flame";
  import gears from "emblem:gears";
  import asleep from "emblem:night-sleep";
  import chair from "emblem:wooden-chair";
  import type { SeatInfo } from "../../api/types";
  import Emblem from "../../parts/Emblem.svelte";

  let { seat }: { seat: SeatInfo } = $props();

  const path = $derived(
    seat.kind === "bot" || seat.cover ? gears : !seat.taken ? chair : seat.present ? candle : asleep,
  );
</script>

<span class={{ lit: path === candle }}><Emblem {path} /></span>

<style>
  span {
    color: var(--faint);
  }
  .lit {
    color: var(--lit);
    filter: drop-shadow(0 -2px 5px #ffb648);
  }
</style>
