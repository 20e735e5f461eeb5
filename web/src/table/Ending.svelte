<script lang="ts">
  import { api, reasonOf, Refused, tablePath } from "../api/requests";
  import type { TableState, Told } from "../api/types";
  import { go } from "../app/router.svelte";
  import { heldSeat, takeSeat } from "../app/seats";
  import type { GameClient } from "../games/client";
  import Dialog from "../parts/Dialog.svelte";

  interface Props {
    table: TableState;
    client: GameClient;
    events: Told[];
    token: string | null;
  }

  let { table, client, events, token }: Props = $props();

  let open = $state(true);
  let asking = $state(false);
  let fault = $state("");

  async function playAgain(sameDeal: boolean) {
    if (!token || table.seat === null) return;
    asking = true;
    try {
      const { id } = await api.rematch(table.id, token, sameDeal);
      if (!heldSeat(id)) await keepSeat(id, table.seat);
      go(tablePath(id));
    } catch (error) {
      fault = reasonOf(error);
    }
    asking = false;
  }

  async function keepSeat(id: string, seat: number) {
    try {
      await takeSeat(id, table.game, seat, table.seats[seat].name ?? undefined);
    } catch (error) {
      // If someone else sat there first, the new table offers the seats that are left.
      if (!(error instanceof Refused && error.status === 409)) throw error;
    }
  }
</script>

<div class="buttons after">
  <button class="button main" onclick={() => (open = true)}>Show the result</button>
</div>

{#if open}
  <Dialog title={client.verdict(table.view)} onclose={() => (open = false)} width="48rem" grand>
    <client.Outcome view={table.view} {events} />
    {#snippet actions()}
      {#if !token}
        {#if table.rematch}<a class="button main" href={tablePath(table.rematch)}>Watch the rematch</a>{/if}
      {:else}
        <button class="button main" disabled={asking} onclick={() => playAgain(false)}>
          {table.rematch ? "Join the rematch" : "Rematch"}
        </button>
        {#if !table.rematch}
          <button class="button" disabled={asking} onclick={() => playAgain(true)}>Same deal again</button>
        {/if}
      {/if}
      <a class="button" href="{tablePath(table.id)}/replay">Watch the replay</a>
      <a
        class="button"
        href="/api{tablePath(table.id)}/record"
        download="{table.game}-{table.id.slice(0, 6)}.json"
      >
        Download record
      </a>
      {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .after {
    position: absolute;
    z-index: 5;
    inset: auto 0 14px;
  }
</style>
