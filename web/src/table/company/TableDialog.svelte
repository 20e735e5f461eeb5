<!-- @component The seats and the acts of the table, and on a narrow screen the chat. -->
<script lang="ts">
  import type { Game } from "../../games/catalogue";
  import Choice from "../../parts/Choice.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import { wide } from "../screen";
  import type { Sitting } from "../sitting.svelte";
  import Chat from "./Chat.svelte";
  import Doings from "./Doings.svelte";
  import Roster from "./Roster.svelte";
  import ShareLink from "./ShareLink.svelte";
  import { callOf } from "./standing";
  import Terms from "./Terms.svelte";

  let { sitting, game, onclose }: { sitting: Sitting; game: Game; onclose: () => void } = $props();

  const SIDES = [
    { value: "chat", label: "Chat" },
    { value: "seats", label: "Seats" },
  ];

  const chatty = $derived(sitting.social && !wide.current);
  const awaited = $derived(sitting.social && callOf(sitting.table) !== "");
  let side = $state("chat");
  let inviting = $state(false);
</script>

{#snippet recall()}
  <button class="button main" onclick={onclose}>The table is waiting for you</button>
{/snippet}

<Dialog
  title={chatty ? "Company" : "The table"}
  {onclose}
  width="36rem"
  actions={awaited ? recall : undefined}
>
  <div class="parts">
    {#if chatty}<Choice legend="Show" quiet choices={SIDES} bind:value={side} />{/if}
    {#if chatty && side === "chat"}
      <div class="chat"><Chat {sitting} /></div>
    {:else}
      <Terms table={sitting.table} info={game.info} />
      <Roster {sitting} />
      <Doings {sitting} info={game.info} onconcede={onclose} />
      {#if !sitting.table.locked}
        <details bind:open={inviting}>
          <summary>Invite someone to watch</summary>
          {#if inviting}<ShareLink table={sitting.id}>
              Whoever opens this link sees no hidden card.
            </ShareLink>{/if}
        </details>
      {/if}
    {/if}
  </div>
</Dialog>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
  }
  .chat {
    height: min(24rem, 48dvh);
  }
  summary {
    padding: 0.5rem 0;
    color: var(--gold);
    cursor: pointer;
  }
</style>
