<!-- @component The two-sided dialog in which an offer is composed, or read and answered. -->
<script lang="ts">
  import scales from "emblem:scales";
  import { tick } from "svelte";
  import Dialog from "../../../parts/Dialog.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import { counted } from "../../../parts/words";
  import type { Turn } from "../../client";
  import { called } from "../seats";
  import type { View } from "../view";
  import Alliance from "./Alliance.svelte";
  import type { Bargain } from "./bargain.svelte";
  import Pan from "./Pan.svelte";
  import Partners from "./Partners.svelte";

  let { view, turn, bargain, seat }: { view: View; turn: Turn; bargain: Bargain; seat: number } = $props();

  let sides: HTMLElement;
  const name = $derived(called(view, bargain.partner));
  const haggling = $derived(Boolean(view.offer?.sent) && !bargain.answering);
  const title = $derived(
    bargain.answering ? `${name} makes you an offer` : `${haggling ? "Haggle" : "Bargain"} with ${name}`,
  );
  const faults = $derived(bargain.answering ? [turn.refusals.accept, turn.refusals.haggle] : [bargain.fault]);

  /** The buttons change with the mode, and the focus would go with them. */
  async function change(mode: () => void) {
    mode();
    await tick();
    sides?.closest("dialog")?.querySelector("h2")?.focus();
  }
</script>

<Dialog {title} onclose={() => bargain.putAside()} width="58rem">
  {#if !view.offer}<Partners {view} {turn} {bargain} />{/if}
  <div class="sides" bind:this={sides}>
    <Pan {view} {bargain} {seat} side="give" />
    <div class="scales"><Emblem path={scales} /></div>
    <Pan {view} {bargain} {seat} side="ask" />
  </div>
  <Alliance {view} {bargain} />
  {#each faults.filter(Boolean) as fault (fault)}<p class="fault" role="alert">{fault}</p>{/each}
  {#snippet actions()}
    {#if bargain.answering}
      <button
        class="button main"
        disabled={!turn.moves.includes("accept")}
        onclick={() => turn.play("accept")}
      >
        Accept
      </button>
      <button
        class="button"
        disabled={!turn.moves.includes("haggle")}
        onclick={() => change(() => bargain.haggle())}
      >
        Haggle
      </button>
      <button class="button" disabled={!turn.moves.includes("decline")} onclick={() => turn.play("decline")}>
        Decline
      </button>
    {:else}
      <button class="button" disabled={bargain.sending} onclick={() => change(() => bargain.drop())}>
        {haggling ? "Back to the offer" : "Never mind"}
      </button>
      <button
        class="button main"
        disabled={bargain.sending || !bargain.items.length}
        onclick={() => bargain.send()}
      >
        Send the offer
      </button>
      <p class="faint left">{counted(view.offers_left, "offer")} left in this step, haggles included.</p>
    {/if}
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template: auto auto 1fr / minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0 10px;
  }
  .scales {
    grid-row: 1 / -1;
    grid-column: 2;
    padding-top: 116px;
    color: var(--gold);
    filter: drop-shadow(0 0 10px #ff6a1a88);
    --emblem: 46px;
  }
  .fault {
    margin-top: 0.5rem;
    text-align: center;
  }
  .left {
    width: 100%;
    margin-bottom: -0.6rem;
    font-size: 0.8rem;
    text-align: center;
  }
  @media (max-width: 700px), (max-height: 540px) {
    .sides {
      gap: 0 3px;
      margin-inline: -8px;
    }
    .scales {
      padding: 0;
      --emblem: 0px;
    }
  }
</style>
