<!-- @component All that the viewer knows of one Devil. -->
<script lang="ts">
  import Dialog from "../../../parts/Dialog.svelte";
  import { counted } from "../../../parts/words";
  import { textOf, titleOf } from "../cards";
  import CardList from "../pieces/CardList.svelte";
  import Portrait from "../pieces/Portrait.svelte";
  import { devilAt } from "../seats";
  import type { View } from "../schema";
  import { statusesOf } from "./statuses";

  interface Props {
    view: View;
    seat: number;
    player: string;
    /** Why it cannot be traded with just now. */
    refusal?: string | null;
    onclose: () => void;
  }

  let { view, seat, player, refusal, onclose }: Props = $props();

  const devil = $derived(view.devils[seat]);
  const name = $derived(devilAt(view, seat));
  const seen = $derived(devil.hand ?? devil.known);
</script>

<Dialog title={titleOf(name)} {onclose} width="36rem">
  <div class="who">
    <Portrait devil={name} />
    <div>
      <p class="faint">
        Played by {seat === view.seat ? "you" : player}, number {view.order.indexOf(seat) + 1} in turn order.
      </p>
      <p>{textOf(name)}</p>
      <p><b>{devil.influence} Influence and {counted(devil.souls, "Soul")}.</b></p>
      {#each statusesOf(view, seat) as { words, bad } (words)}<p class={{ fault: bad }}>{words}.</p>{/each}
      {#if devil.abstained}<p>Lays no Horde this Year.</p>{/if}
      {#if refusal}<p class="fault">{refusal}</p>{/if}
    </div>
  </div>
  <h3>Table</h3>
  <CardList label="Table" cards={devil.table} named />
  <h3>Hand</h3>
  <p class="faint count">
    {counted(devil.hand_size, "card")}, with {counted(devil.oath_count, "Oath")} among them. The limit, with the
    table, is {devil.limit}.
  </p>
  <CardList label="Hand" cards={seen} unseen={devil.hand_size - seen.length} named />
</Dialog>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 1rem;
    --portrait: 84px;
  }
  h3 {
    margin: 1rem 0 0.6rem;
    font-size: 1rem;
  }
  .count {
    margin: -0.4rem 0 0.8rem;
  }
</style>
