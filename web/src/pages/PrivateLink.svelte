<!-- @component Takes in the token of a private link, once the server knows it and no other seat would be lost. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api, reasonOf, refusedWith } from "../api/requests";
  import type { TableState } from "../api/types";
  import { saveTokens, tokensFor } from "../app/tokens.svelte";
  import MessagePage from "../parts/MessagePage.svelte";

  let { id, token, ondone }: { id: string; token: string; ondone: () => void } = $props();

  const seatOf = (state: TableState) => state.seat ?? state.claim;

  function accept(state: TableState) {
    saveTokens({ table: id, game: state.game, [seatOf(state) === null ? "host" : "token"]: token });
    ondone();
  }

  /** The seat that this browser holds already, if its token still lives. A shared device may hold any number. */
  async function heldSeat() {
    const held = tokensFor(id)?.shared ? undefined : tokensFor(id)?.token;
    try {
      return held ? seatOf(await api.glance(id, held)) : null;
    } catch (error) {
      if (refusedWith(error, 401)) return null;
      throw error;
    }
  }

  /** Gives the two seats between which the player must choose, if there are two. */
  async function checkLink() {
    const state = await api.glance(id, token);
    const [offered, held] = [seatOf(state), await heldSeat()];
    if (offered === null || held === null || offered === held) return accept(state);
    return { state, offered: state.seats[offered].name, held: state.seats[held].name };
  }

  let checked = $state.raw(untrack(checkLink));
</script>

{#await checked}
  <MessagePage waiting />
{:then clash}
  {#if clash}
    <MessagePage title="You have a seat here already">
      This browser holds {clash.held}'s seat, and the link is to {clash.offered}'s. It can hold only one.
      {#snippet actions()}
        <button class="button main" onclick={ondone}>Stay as {clash.held}</button>
        <button class="button grave" onclick={() => accept(clash.state)}>Become {clash.offered}</button>
      {/snippet}
    </MessagePage>
  {/if}
{:catch error}
  {const dead = refusedWith(error, 401)}
  <MessagePage title={dead ? "This link no longer works" : "This link cannot be opened"}>
    {dead ? "It was used up or replaced, or is cut short. The host can issue a new one." : reasonOf(error)}
    {#snippet actions()}
      {#if dead}
        <button class="button" onclick={ondone}>Go in without it</button>
      {:else}
        <button class="button" onclick={() => (checked = checkLink())}>Try again</button>
      {/if}
    {/snippet}
  </MessagePage>
{/await}
