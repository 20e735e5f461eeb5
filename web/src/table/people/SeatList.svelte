<!-- @component Every seat and how it stands, with the host's powers over it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import type { TableSession } from "../session.svelte";
  import PresenceIcon from "./PresenceIcon.svelte";
  import HostSeatActions from "./HostSeatActions.svelte";
  import ShareLink from "./ShareLink.svelte";
  import { isOpen, seatStatus } from "./seatLabels";

  /** `vacancy` is what may be done with a seat that is not taken. */
  let { session, vacancy }: { session: TableSession; vacancy?: Snippet<[number]> } = $props();

  const { table, asHost } = $derived(session);
  let managed = $state<number | null>(null);
  let reissued = $state.raw<{ name: string; token: string } | null>(null);
</script>

<ol aria-label="Seats">
  {#each table.seats as seat, number (number)}
    {const mine = $derived(number === (table.seat ?? table.claim))}
    {const manageable = $derived(
      asHost && !mine && !isOpen(seat) && (seat.kind === "human" || !table.started),
    )}
    {const marks = $derived([seatStatus(seat, table), seat.host && "host", seat.muted && "muted"])}
    <li class={{ taken: seat.taken, mine }}>
      <PresenceIcon {seat} />
      <div class="who">
        <b>{isOpen(seat) ? "Open seat" : seat.name}{mine ? " (you)" : ""}</b>
        <span class="faint">{[`Seat ${number + 1}`, ...marks].filter(Boolean).join(" · ")}</span>
      </div>
      {#if !seat.taken}{@render vacancy?.(number)}{/if}
      {#if manageable}
        <button
          class="button small"
          aria-label="Manage {seat.name}"
          aria-expanded={managed === number}
          onclick={() => (managed = managed === number ? null : number)}
        >
          Manage
        </button>
      {/if}
      {#if manageable && managed === number}
        <HostSeatActions
          {session}
          {number}
          onreissue={(token) => (reissued = { name: seat.name ?? "", token })}
        />
      {/if}
    </li>
  {/each}
</ol>

{#if reissued}
  <Dialog title="A new link for {reissued.name}" onclose={() => (reissued = null)} width="36rem">
    <ShareLink table={table.id} token={reissued.token}>
      <b>This link is private, and works once.</b> Whoever opens it takes the seat and sees its cards, so send
      it to
      {reissued.name} alone.
    </ShareLink>
  </Dialog>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 0.5rem;
    padding: 0.35rem 0.45rem 0.35rem 0.6rem;
    border: 1px dashed var(--line);
    border-radius: 10px;
  }
  li > :global(span:first-child) {
    --emblem: 28px;
  }
  .taken {
    border-style: solid;
    background: var(--raised);
  }
  .mine {
    border-color: var(--gold);
  }
  .who {
    flex: 1 1 4.5rem;
    display: grid;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  span {
    font-size: 0.85rem;
  }
</style>
