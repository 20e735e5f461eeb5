<!-- @component With whom to bargain. -->
<script lang="ts">
  import type { Turn } from "../types";
  import { offerTo } from "../pieceMoves";
  import Portrait from "../pieces/Portrait.svelte";
  import { seatLabel, devilAt } from "../seats";
  import type { View } from "../schema";
  import type { OfferDraft } from "./offerDraft.svelte";

  let { view, turn, draft }: { view: View; turn: Turn; draft: OfferDraft } = $props();
</script>

<div role="group" aria-label="Bargain with">
  {#each view.order.filter((seat) => seat !== view.seat) as seat (seat)}
    <button
      aria-pressed={seat === draft.partner}
      disabled={!view.terms[seat]}
      title={offerTo(turn, seat)?.refusal}
      onclick={() => draft.begin(seat)}
    >
      <Portrait devil={devilAt(view, seat)} />{seatLabel(view, seat)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 6px;
    margin-bottom: 12px;
    --portrait: 32px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 4px 14px 4px 4px;
    border: 1px solid var(--line);
    border-radius: 22px;
    background: var(--night);
  }
  [aria-pressed="true"] {
    background: var(--gold);
    color: #1c1305;
    font-weight: 700;
  }
  :disabled {
    opacity: 0.45;
    cursor: default;
  }
  @media (max-width: 700px), (max-height: 540px) {
    div {
      gap: 3px;
      margin: 0 -8px 8px;
      --portrait: 28px;
    }
    button {
      flex: 1;
      flex-direction: column;
      gap: 0;
      padding: 3px 2px 1px;
      border-radius: 10px;
      font-size: 0.75rem;
    }
  }
  @media (min-width: 520px) and (max-height: 540px) {
    div {
      margin-bottom: 4px;
      --portrait: 22px;
    }
    button {
      flex-direction: row;
      justify-content: center;
      gap: 4px;
      padding: 3px;
    }
  }
</style>
