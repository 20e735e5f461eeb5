<!-- @component The waiting room: take a seat, or pass the link on and talk until the others come. -->
<script lang="ts">
  import { hostActs } from "../../api/acts";
  import type { Game } from "../../games/catalogue";
  import { Errand } from "../../parts/errand.svelte";
  import Refusal from "../../parts/Refusal.svelte";
  import Sheet from "../../parts/Sheet.svelte";
  import { counted } from "../../parts/words";
  import Chat from "../company/Chat.svelte";
  import Doings from "../company/Doings.svelte";
  import NotifyField from "../company/NotifyField.svelte";
  import Roster from "../company/Roster.svelte";
  import ShareLink from "../company/ShareLink.svelte";
  import { isOpen } from "../company/standing";
  import Terms from "../company/Terms.svelte";
  import type { Sitting } from "../sitting.svelte";
  import BotChoice from "./BotChoice.svelte";
  import HowToPlay from "./HowToPlay.svelte";
  import Joining from "./Joining.svelte";

  let { sitting, game }: { sitting: Sitting; game: Game } = $props();

  const { table, mine, powers } = $derived(sitting);
  const seatBot = $derived(
    (powers ?? (table.may_seat_bots ? hostActs(table.id, sitting.token) : null))?.seatBot,
  );
  const open = $derived(table.seats.flatMap((seat, number) => (isOpen(seat) ? [number] : [])));
  const missing = $derived(table.seats.filter(({ taken }) => !taken).length);
  /** The open seat that the visitor picked, or whether they would rather watch. */
  let wish = $state<number | "watch">();
  const offered = $derived.by(() => {
    if (table.claim !== null) return table.claim;
    // A host who set up the table with no seat of their own is taken to be watching.
    if (mine || wish === "watch" || (powers && wish === undefined)) return undefined;
    return open.find((seat) => seat === wish) ?? open[0];
  });
  const errand = new Errand();

  function choose(seat: number) {
    if (mine) void errand.run(() => sitting.acts.changeSeat(seat));
    else wish = seat;
  }
</script>

<Sheet info={game.info}>
  <div class="terms">
    <h2 aria-live="polite">
      {offered === undefined ? `Waiting for ${counted(missing, "more player")}` : "A seat is waiting for you"}
    </h2>
    <Terms {table} info={game.info} />
  </div>
  {#if offered !== undefined}<Joining {sitting} seat={offered} onwatch={() => (wish = "watch")} />{/if}
  <Roster {sitting}>
    {#snippet vacancy(seat)}
      {const { name, kept, present } = $derived(table.seats[seat])}
      {#if !kept && seat === offered}
        <span class="chosen">Yours to take</span>
      {:else if !kept && table.claim === null}
        <button class="button small" aria-label="Sit here, in seat {seat + 1}" onclick={() => choose(seat)}>
          Sit here
        </button>
      {/if}
      {#if seatBot && !present}
        <BotChoice
          bots={game.info.bots}
          {seat}
          keptFor={name}
          onchoose={(bot) => errand.run(() => seatBot(seat, bot))}
        />
      {/if}
    {/snippet}
  </Roster>
  <Refusal error={sitting.socket.link === "lost" ? "The connection was lost. Reconnecting…" : errand.error} />
  {#if offered === undefined && open.length && !table.locked}
    <div class="link">
      <ShareLink table={table.id}>
        Send this link to your friends. The game starts when every seat is taken.
      </ShareLink>
    </div>
  {/if}
  <HowToPlay {game} />
  <Doings {sitting} info={game.info} />
  {#snippet beside()}
    <h2>Chat</h2>
    <div class="chat"><Chat {sitting} /></div>
    {#if mine}<div class="notify"><NotifyField /></div>{/if}
  {/snippet}
</Sheet>

<style>
  div > h2 {
    margin-bottom: 0.4rem;
  }
  .chosen {
    padding: 0 0.4em;
    color: var(--lit);
    font-size: 0.9rem;
    font-weight: 700;
  }
  .chat {
    height: min(22rem, 36dvh);
  }
  .notify {
    font-size: 0.9rem;
  }
  /* The link is what the host came for, and the seats would push it out of a low window. */
  @media (max-width: 1130px) and (max-height: 600px), (max-width: 519px) and (max-height: 800px) {
    .terms,
    .link {
      order: -1;
    }
  }
</style>
