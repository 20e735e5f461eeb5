<!-- @component A table with open seats: take one, or pass the link on and wait. -->
<script lang="ts">
  import { tablePath } from "../api/requests";
  import type { BroughtDeck, GameInfo, TableState } from "../api/types";
  import { takeSeat } from "../app/seats";
  import { settings } from "../app/settings.svelte";
  import { loadWorkshop } from "../games/catalogue";
  import NameField from "../parts/NameField.svelte";
  import Refusal from "../parts/Refusal.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { counted } from "../parts/words";

  interface Props {
    table: TableState;
    info: GameInfo;
    lost: boolean;
    onseated: () => void;
  }

  let { table, info, lost, onseated }: Props = $props();

  const open = $derived(table.seats.flatMap(({ taken }, seat) => (taken ? [] : [seat])));
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const link = $derived(location.origin + tablePath(table.id));
  const loading = $derived(loadWorkshop(info.name));
  let watching = $state(false);
  const invited = $derived(table.seat === null && !watching);
  let joining = $state(false);
  let fault = $state.raw<unknown>();
  let guest = $state<{ deck(): BroughtDeck | undefined }>();
  let copied = $state("");
  let linkField = $state<HTMLInputElement>();

  async function join(event: SubmitEvent) {
    event.preventDefault();
    joining = true;
    try {
      await takeSeat(table.id, table.game, open[0], settings.name, guest?.deck());
      onseated();
    } catch (error) {
      fault = error;
      joining = false;
    }
  }

  async function copy() {
    linkField?.select();
    try {
      await navigator.clipboard.writeText(link);
      copied = "The link is copied.";
    } catch {
      // Over plain HTTP there is no navigator.clipboard.
      copied = document.execCommand("copy") ? "The link is copied." : "Copy the selected link.";
    }
  }
</script>

<Sheet {info}>
  <h2>{invited ? "A seat is waiting for you" : `Waiting for ${counted(open.length, "more player")}`}</h2>
  {#if table.same_deal}<p>This table plays the last game's deal again.</p>{/if}
  <ol aria-live="polite" aria-label="Seats">
    {#each table.seats as { taken, name, bot }, seat (seat)}
      <li class={{ taken }}>
        <b>{taken ? name : "Open seat"}</b>
        <span class="faint">{seat === table.seat ? "you" : bot ? `${bot} bot` : taken ? "ready" : ""}</span>
      </li>
    {/each}
  </ol>
  {#if invited}
    <form onsubmit={join}>
      <NameField />
      {#await loading then workshop}
        {#if workshop && !table.same_deal}<workshop.GuestDeck {table} seat={open[0]} bind:this={guest} />{/if}
      {/await}
      <div class="buttons">
        <button class="button main" disabled={joining}>Take a seat</button>
        <button class="button" type="button" onclick={() => (watching = true)}>Just watch</button>
      </div>
    </form>
  {:else}
    <p>Send this link to your friends. The game starts when every seat is taken.</p>
    <div class="link">
      <input class="field" readonly aria-label="The table's link" value={link} bind:this={linkField} />
      <button class="button main" onclick={copy}>Copy link</button>
    </div>
    {#if local}
      <p class="faint">
        This address works only on this computer. For friends on your network, start grimdeck with
        <code>serve --host 0.0.0.0</code> and put this computer's address in the link.
      </p>
    {/if}
    <p role="status">{copied}</p>
  {/if}
  <Refusal error={lost ? "The connection was lost. Reconnecting…" : fault} />
</Sheet>

<style>
  ol,
  form {
    display: grid;
    gap: 0.5rem;
  }
  form {
    gap: 1rem;
  }
  li {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.6rem 0.9rem;
    border: 1px dashed var(--line);
    border-radius: 8px;
    color: var(--faint);
    overflow-wrap: anywhere;
  }
  .taken {
    border-style: solid;
    background: var(--raised);
    color: var(--ink);
  }
  .link {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
  }
</style>
