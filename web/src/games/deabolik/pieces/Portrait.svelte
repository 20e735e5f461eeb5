<!-- @component A Devil in a brass ring, `--portrait` wide. It is decoration: put the name beside it. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { PORTRAITS, TINTS } from "../portraits";

  let { devil }: { devil: string } = $props();
</script>

<span style:--tint={TINTS[devil]}><Emblem path={PORTRAITS[devil]} /></span>

<style>
  span {
    --size: var(--portrait, 28px);
    --emblem: calc(var(--size) * 0.72);
    flex: none;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 70%, color-mix(in srgb, var(--tint) 42%, #100), #0b0403 78%);
    box-shadow:
      inset 0 0 0 max(1px, var(--size) / 30) #c9964a,
      inset 0 0 0 max(2px, var(--size) / 16) #2a1408,
      0 2px 6px #000a;
    color: color-mix(in srgb, var(--tint) 80%, #fff);
  }
</style>
