<!-- @component Who is here, and the chat, beside the board. -->
<script lang="ts">
  import type { TableSession } from "../session.svelte";
  import Chat from "./Chat.svelte";
  import PresenceIcon from "./PresenceIcon.svelte";
  import { spectatorCount, seatStatus } from "./seatLabels";

  let { session }: { session: TableSession } = $props();

  const { table } = $derived(session);
</script>

<section aria-label="Company">
  <div class="top">
    <h2>Company</h2>
    <span class="faint">{spectatorCount(table)}</span>
  </div>
  <ul aria-label="People">
    {#each table.seats as seat, number (number)}
      {#if seat.kind === "human" && number !== table.seat}
        <li>
          <PresenceIcon {seat} /><b>{seat.name}</b> <span class="faint">{seatStatus(seat, table)}</span>
        </li>
      {/if}
    {/each}
  </ul>
  <Chat {session} />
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
