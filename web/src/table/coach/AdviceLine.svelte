<!-- @component A move, the chance of winning after it, and why. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Advice } from "../../api/types";
  import { percent } from "../../parts/words";

  interface Props {
    advice: Advice;
    caption?: string;
    best?: boolean;
    children?: Snippet;
  }

  let { advice, caption, best = false, children }: Props = $props();
</script>

<div class={["advice", { best }]}>
  <b class="chance" style:--share={percent(advice.chance)}>
    {percent(advice.chance)}<span class="unseen"> to win</span>
  </b>
  <p>
    {#if caption}<span class="faint">{caption}</span>{/if}
    <b>{advice.label}</b>
    <span class="reason faint">{advice.reason}</span>
  </p>
  {@render children?.()}
</div>

<style>
  .advice {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    --ring: var(--faint);
  }
  .best {
    --ring: var(--good);
  }
  .chance {
    flex: none;
    display: grid;
    place-content: center;
    width: 3.4rem;
    height: 3.4rem;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--night) 83%, transparent 86%),
      conic-gradient(var(--ring) var(--share), var(--line) 0);
    font-size: 0.95rem;
  }
  p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .reason {
    display: block;
    font-size: 0.9rem;
  }
</style>
