<!-- @component One card held up for all to read: a cast and its targets, a Year Event, or the Tome's card. -->
<script lang="ts">
  import ShownCard from "../../../parts/ShownCard.svelte";
  import { faceOf, titleOf } from "../cards";
  import Portrait from "../pieces/Portrait.svelte";
  import { seatLabel, devilAt } from "../seats";
  import type { View } from "../schema";
  import type { HeldUp } from "../spotlight";

  let { view, held }: { view: View; held: HeldUp } = $props();

  const { card, seat, targets = [], object } = $derived(held);
  const face = $derived(faceOf(card));
</script>

{#snippet devil(at: number)}
  <span class="devil"><Portrait devil={devilAt(view, at)} />{seatLabel(view, at)}</span>
{/snippet}

<div class="spotlight fill-centred" style:--tint={face.tint}>
  <div class="card" data-spot="spotlight"><ShownCard {face} /></div>
  <div class="words">
    <h2>{face.name}</h2>
    <p>{face.text}</p>
    {#if seat !== undefined}
      <p class="aim">
        {@render devil(seat)}
        {#if targets.length || object}<span class="faint">aimed at</span>{/if}
        {#each targets as target, place (target)}
          {#if place}<span class="faint">and</span>{/if}
          {@render devil(target)}
        {/each}
        {#if object}<b>{titleOf(object)}</b>{/if}
      </p>
    {/if}
  </div>
</div>

<style>
  .spotlight {
    gap: 4cqw;
    padding: 0 10px;
    font-size: clamp(0.85rem, 2.4cqw, 1.05rem);
    line-height: 1.25;
  }
  .card {
    flex: none;
    width: min(62cqh, 28cqw, 170px);
    border-radius: 8px;
    box-shadow: 0 0 40px color-mix(in srgb, var(--tint) 55%, transparent);
    rotate: -3deg;
  }
  .words {
    display: grid;
    gap: 0.4em;
    max-width: 26rem;
  }
  h2 {
    font-size: 1.4em;
  }
  .aim,
  .devil {
    display: flex;
    align-items: center;
    gap: 0.2em 0.4em;
  }
  .aim {
    flex-wrap: wrap;
  }
  .devil {
    font-weight: 700;
  }
  @container felt (max-height: 180px) and (max-width: 480px) {
    .spotlight {
      gap: 3cqw;
      padding: 0 2px;
      font-size: 0.75rem;
      line-height: 1.15;
      --portrait: 18px;
    }
    .card {
      width: 17cqw;
    }
    h2 {
      font-size: 1.15em;
    }
  }
</style>
