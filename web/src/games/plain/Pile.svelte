<!-- @component A row of cards, each `--card` wide. Those that stand for a move can be picked. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { fly } from "svelte/transition";
  import { moving } from "../../app/settings.svelte";
  import CardBack from "../../parts/CardBack.svelte";
  import { keyed } from "../../parts/copies";
  import Pickable from "../../parts/Pickable.svelte";
  import { upTo } from "../../parts/words";
  import { getBoard } from "./context";
  import type { Pile } from "./schema";
  import PlainCard from "./PlainCard.svelte";

  let { pile, label, titled }: { pile: Pile; label: string; titled: boolean } = $props();

  const { turn, seated, pointer } = $derived.by(getBoard());

  const MOST_BACKS = 7;

  const names = $derived(pile.cards.map(({ name }) => name));
  const cards = $derived(keyed(names).map(({ index, key }) => ({ card: pile.cards[index], key })));
</script>

<div class="pile">
  {#if titled}<p class="faint">{pile.title}</p>{/if}
  <ul aria-label={label}>
    {#each cards as { card, key } (key)}
      {const move = $derived(card.move)}
      <li
        class={{ marked: card.marked }}
        animate:flip={{ duration: moving(250) }}
        in:fly={{ y: -24, duration: moving(300) }}
      >
        {#snippet large()}<PlainCard {card} />{/snippet}
        {#if seated && move !== null}
          {const offered = $derived(turn.offered.find(({ text }) => text === move))}
          <Pickable
            face={{ name: card.name, emblem: "", tint: "", text: "", large }}
            about={offered?.refusal ?? offered?.preview}
            spot="{label} {key}"
            lit={Boolean(offered && !offered.refusal)}
            refused={Boolean(offered?.refusal)}
            pointed={pointer.at === move}
            onpoint={(on) => (pointer.at = on ? move : pointer.at === move ? null : pointer.at)}
            choice={{
              name: card.name,
              text: card.note,
              actions: [{ label: offered?.label ?? move, act: () => turn.play(move) }],
            }}
          >
            {@render large()}
          </Pickable>
        {:else}
          <div role="img" aria-label={card.name} title={card.name}>{@render large()}</div>
        {/if}
        {#if card.note}<p class="note">{card.note}</p>{/if}
      </li>
    {/each}
    {#if pile.face_down}
      <li class="backs">
        {#each upTo(Math.min(pile.face_down, MOST_BACKS)) as back (back)}<div><CardBack /></div>{/each}
        <b>{pile.face_down}<span class="unseen"> face down</span></b>
      </li>
    {:else if !pile.cards.length && titled}
      <li class="empty"><span class="unseen">Empty</span></li>
    {/if}
  </ul>
</div>

<style>
  .pile {
    display: grid;
    gap: 6px;
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--card-gap, 3px);
    min-height: calc(var(--card) * 1.4);
  }
  li {
    width: var(--card);
  }
  .marked [role="img"] {
    border-radius: 7% / 5%;
    box-shadow:
      0 0 0 3px var(--good),
      0 0 18px color-mix(in srgb, var(--good) 60%, transparent);
  }
  .note {
    margin: 5px calc(var(--card-gap, 0px) / -2) 0;
    overflow: hidden;
    font-size: var(--note, 0.9rem);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .marked .note {
    color: var(--good);
    font-weight: 700;
  }
  li:not(.backs) {
    min-width: 24px;
  }
  .backs {
    display: flex;
    align-items: center;
    width: auto;
  }
  .backs div {
    width: var(--card);
  }
  .backs div + div {
    margin-left: calc(var(--card) * -0.7);
  }
  .backs b {
    margin-left: 6px;
  }
  .empty {
    border: 1px dashed var(--line);
    border-radius: 7% / 5%;
  }
</style>
