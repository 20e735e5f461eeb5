<script lang="ts">
  import { onMount } from "svelte";
  import { api, refusedWith, tablePath } from "../api/requests";
  import type { Told } from "../api/types";
  import { keepKeys, keysTo, keyTo } from "../app/keys.svelte";
  import { go } from "../app/router.svelte";
  import { claimSeat, hostTable, usualSeats } from "../app/seats";
  import { sound } from "../app/sounds";
  import type { Game } from "../games/catalogue";
  import Dialog from "../parts/Dialog.svelte";
  import { Errand } from "../parts/errand.svelte";
  import Refusal from "../parts/Refusal.svelte";
  import type { Sitting } from "./sitting.svelte";

  let { sitting, game, events }: { sitting: Sitting; game: Game; events: Told[] } = $props();

  const { table, shared } = $derived(sitting);
  const token = $derived(shared ? keyTo(table.id) : sitting.token);
  const played = $derived(Boolean(sitting.mine || shared?.length));
  const { client, info } = $derived(game);
  /** The seat whose concession ended a duel. In a larger game a bot has played on for it. */
  const yielder = $derived(
    table.seats.length === 2 && !info.cooperative
      ? table.seats.find(({ cover }) => cover === "conceded")
      : null,
  );
  const verdict = $derived.by(() => {
    if (!yielder) return client.verdict(table.view, table);
    return yielder === sitting.mine ? "You yield the duel" : `${yielder.name} yields the duel`;
  });

  let open = $state(true);
  const errand = new Errand();

  onMount(() => {
    // A shared device is about to show it again, to everyone.
    if (shared && sitting.mine) return;
    const won = table.seat === null ? table.winners?.length : table.winners?.includes(table.seat);
    sound(won ? "win" : "loss");
  });

  /** The keys to this table open its rematch too. */
  async function follow(id: string) {
    if (token && !keysTo(id)) keepKeys({ ...keysTo(table.id)!, table: id });
    try {
      const next = await api.glance(id, keyTo(id));
      // Where another deck may be brought, the waiting room offers the choice.
      const choosing = info.workshop && !next.same_deal;
      if (next.claim !== null && !choosing && !shared) await claimSeat(next, keyTo(id));
    } catch (error) {
      // The seat was taken from another device or given away, which the new table explains.
      if (!refusedWith(error, 401, 403, 409)) throw error;
    }
    go(tablePath(id));
  }

  const playAgain = (sameDeal: boolean) =>
    errand.run(async () => follow(table.rematch ?? (await api.rematch(table.id, token!, sameDeal)).id));
</script>

<div class="buttons after">
  <button class="button main" onclick={() => (open = true)}>
    {table.rematch ? "The result and the rematch" : "Show the result"}
  </button>
</div>

{#if open}
  <Dialog title={verdict} onclose={() => (open = false)} width="61rem" grand>
    {#if yielder}<p class="yielded">{table.prompt}</p>{/if}
    <client.Outcome view={table.view} {events} {table} />
    {#snippet actions()}
      {#if table.rematch}
        <button class="button main" disabled={errand.busy} onclick={() => playAgain(false)}>
          {played ? "Join" : "Watch"} the rematch
        </button>
      {:else if played && table.tutorial}
        <button
          class="button main"
          disabled={errand.busy}
          onclick={() => errand.run(() => hostTable(info.name, usualSeats(info.default_players)))}
        >
          Play a whole game
        </button>
      {:else if played}
        <button class="button main" disabled={errand.busy} onclick={() => playAgain(false)}>Rematch</button>
        <button class="button" disabled={errand.busy} onclick={() => playAgain(true)}>Same deal again</button>
      {/if}
      {#if sitting.mine}
        <a class="button" href="{tablePath(table.id)}/replay?view={table.seat}&review">Review my play</a>
      {/if}
      <a class="button" href="{tablePath(table.id)}/replay">Watch the replay</a>
      <a
        class="button"
        href="/api{tablePath(table.id)}/record"
        download="{table.game}-{table.id.slice(0, 6)}.json"
      >
        Download record
      </a>
      <a class="button" href="/">All games</a>
      <Refusal error={errand.error} />
    {/snippet}
  </Dialog>
{/if}

<style>
  .after {
    position: relative;
    z-index: 5;
    padding: 4px 0 8px;
  }
  .yielded {
    font-size: 1.15rem;
    font-weight: 700;
    text-align: center;
  }
</style>
