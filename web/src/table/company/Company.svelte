<!-- @component Who is here, and the chat, beside the board. -->
<script lang="ts">
  import type { Sitting } from "../sitting.svelte";
  import Chat from "./Chat.svelte";
  import Presence from "./Presence.svelte";
  import { audienceOf, standingOf } from "./standing";

  let { sitting }: { sitting: Sitting } = $props();

  const { table } = $derived(sitting);
</script>

<section aria-label="Company">
  <div class="top">
    <h2>Company</h2>
    <span class="faint">{audienceOf(table)}</span>
  </div>
  <ul aria-label="People">
    {#each table.seats as seat, number (number)}
      {#if seat.kind === "human" && number !== table.seat}
        <li><Presence {seat} /><b>{seat.name}</b> <span class="faint">{standingOf(seat, table)}</span></li>
      {/if}
    {/each}
  </ul>
  <Chat {sitting} />
</section>

<style>
  section {
    display: grid;
    grid-template: auto auto clamp(9rem, 29dvh, 20rem) / minmax(0, 1fr);
    gap: 6px;
    margin: 6px 10px 0 0;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  h2 {
    flex: 1;
    font-size: 1.05rem;
  }
  .top,
  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    white-space: nowrap;
  }
  b {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  span {
    font-size: 0.85rem;
  }
</style>
