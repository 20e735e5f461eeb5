<!-- @component How many of one number a Devil counts, as a small card. Put it in words beside it. -->
<script lang="ts">
  import { TINTS } from "../portraits";

  let { card, count }: { card: string; count: number } = $props();
</script>

<span
  class={{ none: !count }}
  style:--tint={TINTS[card]}
  data-number={card.replace("horde-", "")}
  data-count={count ? `×${count}` : ""}
></span>

<style>
  span {
    display: grid;
    align-content: center;
    height: var(--rank, 44px);
    border: 1px solid var(--tint);
    border-radius: 4px;
    background: linear-gradient(
      color-mix(in srgb, var(--tint) 48%, #100),
      color-mix(in srgb, var(--tint) 14%, #100)
    );
    box-shadow: 0 2px 4px #000a;
    color: #fff8e6;
    font: 700 max(13px, var(--rank, 44px) * 0.42) / min(1em, var(--rank, 44px) * 0.45) var(--text);
    text-align: center;
  }
  span::before {
    content: attr(data-number);
  }
  span::after {
    content: attr(data-count);
    color: var(--lit);
    font-size: max(12px, 0.8em);
  }
  .none {
    border: var(--no-rank, 1px dashed #71482a99);
    background: #0003;
    box-shadow: none;
    color: #97795f;
    font-size: max(12px, var(--rank, 44px) * 0.32);
    font-weight: 400;
  }
</style>
