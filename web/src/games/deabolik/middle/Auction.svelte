<!-- @component The auction for Leviathan: who is still in, the bid to beat, and the viewer's own. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { counted } from "../../../parts/words";
  import type { Turn } from "../types";
  import { textOf } from "../cards";
  import { EMBLEMS } from "../emblems";
  import { legal } from "../pieceMoves";
  import Portrait from "../pieces/Portrait.svelte";
  import { seatLabel, devilAt, seatInSentence } from "../seats";
  import type { View } from "../schema";

  let { view, turn }: { view: View; turn: Turn } = $props();

  const bids = $derived(legal(turn, "bid"));
  const [pass] = $derived(legal(turn, "pass"));
  let amount = $derived(view.bid + 1);
  const bidOf = (souls: number) => bids.find(({ parts }) => parts.amount === souls);
  const bid = $derived(bidOf(amount));
  const souls = $derived(view.seat === null ? 0 : view.devils[view.seat].souls);
</script>

{#snippet step(label: string, sign: string, to: number)}
  <button
    class="button step"
    aria-label={label}
    aria-disabled={!bidOf(to)}
    data-repeat
    data-sign={sign}
    onclick={() => bidOf(to) && (amount = to)}
  ></button>
{/snippet}

<div class="auction fill-centred">
  <div class="beast"><Emblem path={EMBLEMS.leviathan} /></div>
  <div class="floor">
    <h2>
      {view.bidder === null
        ? "No bid for Leviathan yet"
        : `${counted(view.bid, "Soul")}, bid by ${seatInSentence(view, view.bidder)}`}
    </h2>
    <p class="faint">{textOf("leviathan")}</p>
    <ul aria-label="Bidders">
      {#each view.order as seat (seat)}
        {const out = $derived(seat !== view.bidder && !view.question?.bidders?.includes(seat))}
        <li class={{ out, high: seat === view.bidder }}>
          <Portrait devil={devilAt(view, seat)} />
          <span class="unseen">{seatLabel(view, seat)}:</span>
          <span>{out ? "Out" : seat === view.bidder ? view.bid : "In"}</span>
        </li>
      {/each}
    </ul>
    {#if pass}
      <div class="buttons">
        {#if bid}
          {@render step("Lower", "−", amount - 1)}
          <button class="button main" data-lit aria-describedby="debt" onclick={() => turn.play(bid.text)}>
            {bid.label}
          </button>
          {@render step("Higher", "+", amount + 1)}
        {/if}
        <button class="button" data-lit onclick={() => turn.play(pass.text)}>{pass.parts.caption}</button>
      </div>
      <p id="debt" class={["debt", { fault: bid?.preview }]} aria-live="polite">
        You have {counted(souls, "Soul")}. {bid?.preview}
      </p>
    {/if}
  </div>
</div>

<style>
  .auction {
    gap: 4cqw;
    line-height: 1.2;
  }
  .beast {
    color: #ffbb78;
    filter: drop-shadow(0 0 24px #ff6a1a);
    --emblem: min(60cqh, 22cqw);
  }
  .floor {
    display: grid;
    justify-items: center;
    gap: min(10px, 2.5cqh);
    width: 29rem;
    text-align: center;
  }
  h2 {
    font-size: 1.35rem;
  }
  ul {
    display: flex;
    gap: 10px;
    font-size: 0.8rem;
    --portrait: min(40px, 14cqh);
  }
  li {
    display: grid;
    justify-items: center;
  }
  .out {
    color: var(--faint);
    filter: grayscale(1) brightness(0.8);
  }
  .high {
    color: var(--lit);
    font-weight: 700;
    filter: drop-shadow(0 0 8px #ffb648);
  }
  .step {
    width: 44px;
    padding: 0;
  }
  .step::before {
    content: attr(data-sign);
    font-size: 1.3rem;
  }
  [aria-disabled="true"] {
    opacity: 0.45;
  }
  .debt {
    min-height: 2.4em;
    font-size: 0.9em;
  }
  @container stage (max-width: 700px) or (max-height: 500px) {
    .auction {
      font-size: 0.85rem;
    }
    .beast {
      display: none;
    }
    h2 {
      font-size: 1rem;
    }
    .floor {
      gap: clamp(3px, 10cqh - 20px, 14px);
    }
    ul {
      gap: 2cqw;
      --portrait: min(40px, 14cqh, 7cqw);
    }
    li {
      display: flex;
      align-items: center;
      gap: 2px;
    }
  }
  @container felt (max-height: 190px) {
    .faint {
      display: none;
    }
    ul {
      font-size: 0.75rem;
      --portrait: 18px;
    }
    .buttons {
      gap: 4px;
    }
    .button {
      min-height: 36px;
      padding-inline: 0.6em;
    }
    .step {
      width: 36px;
    }
  }
</style>
