<!-- @component Takes an open seat under a name, or the seat that is kept for the viewer. -->
<script lang="ts">
  import type { BroughtDeck } from "../../api/types";
  import { claimSeat, takeSeat } from "../../app/openTable";
  import { settings } from "../../app/settings.svelte";
  import { loadWorkshop } from "../../games/catalogue";
  import { RequestState } from "../../parts/requestState.svelte";
  import NameField from "../../parts/NameField.svelte";
  import ErrorMessage from "../../parts/ErrorMessage.svelte";
  import type { TableSession } from "../session.svelte";

  let { session, seat, onwatch }: { session: TableSession; seat: number; onwatch: () => void } = $props();

  const { table, token } = $derived(session);
  const { game } = $derived(table);
  const kept = $derived(table.claim !== null);
  const loading = $derived(loadWorkshop(game));
  const request = new RequestState();
  let name = $state(settings.name);
  let guest = $state<{ deck(): BroughtDeck | undefined }>();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const deck = guest?.deck();
    void request.run(() =>
      kept ? claimSeat(table, token, deck) : takeSeat(table.id, game, seat, name, deck),
    );
  }
</script>

<form {onsubmit}>
  {#if !kept}<NameField bind:value={name} />{/if}
  {#await loading then workshop}
    {#if workshop && !table.same_deal}<workshop.GuestDeck {table} {seat} bind:this={guest} />{/if}
  {/await}
  <div class="pinned">
    <div class="buttons">
      <button class="button main" disabled={request.busy}>{kept ? "Take your seat" : "Take a seat"}</button>
      {#if !kept}<button class="button" type="button" onclick={onwatch}>Just watch</button>{/if}
    </div>
    <ErrorMessage error={request.error} />
  </div>
</form>

<style>
  form,
  .pinned {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }
</style>
