<!-- @component Cards to choose from, each `--card` wide: fanned as a hand, or spread on the table. -->
<script lang="ts" module>
  import type { Face } from "./face";

  export interface Held {
    id: string;
    face: Face;
    /** The move that uses this card. */
    move: string;
    /** What using it would do. */
    preview?: string;
  }
</script>

<script lang="ts">
  import { flip } from "svelte/animate";
  import { input } from "../app/input.svelte";
  import { moving } from "../app/settings.svelte";
  import type { Turn } from "../games/client";
  import { sweep } from "../table/travel";
  import Card from "./Card.svelte";
  import { enlarges } from "./enlarge.svelte";

  interface Props {
    label: string;
    cards: Held[];
    turn: Turn;
    /** The card that is being considered: hovered, focused, or tapped once. */
    pointed?: string | null;
    spread?: boolean;
    /** The spot that new cards come from. */
    source: string;
  }

  let { label, cards, turn, pointed = $bindable(null), spread = false, source }: Props = $props();

  function choose({ id, move }: Held) {
    const firstTap = input.kind === "touch" && pointed !== id;
    if (firstTap || !turn.moves.includes(move)) pointed = id;
    else {
      pointed = null;
      turn.play(move);
    }
  }

  function release(id: string) {
    if (pointed === id) pointed = null;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const buttons = [...event.currentTarget.closest("ul")!.querySelectorAll<HTMLElement>("button")];
    buttons.at((buttons.indexOf(event.currentTarget) + step) % buttons.length)?.focus();
  }
</script>

<ul aria-label={label} class={{ spread }}>
  {#each cards as card, index (card.id)}
    {const lit = $derived(turn.moves.includes(card.move))}
    {const refusal = $derived(turn.refusals[card.move])}
    <li
      style:--lean={spread ? 0 : index - (cards.length - 1) / 2}
      animate:flip={{ duration: moving(250) }}
      in:sweep|global={{ to: source, delay: index * 60 }}
    >
      <button
        data-spot="{spread ? 'spread' : 'hand'}-{card.id}"
        data-lit={lit || undefined}
        class={{ refused: refusal, pointed: pointed === card.id }}
        aria-label={card.face.name}
        aria-disabled={!lit}
        aria-describedby="about-{spread}-{card.id}"
        onclick={() => choose(card)}
        onpointerenter={({ pointerType }) => pointerType === "mouse" && (pointed = card.id)}
        onpointerleave={({ pointerType }) => pointerType === "mouse" && release(card.id)}
        onfocus={() => input.kind === "keys" && (pointed = card.id)}
        onblur={() => queueMicrotask(() => input.kind === "keys" && release(card.id))}
        {onkeydown}
        {@attach enlarges(() => card.face)}
      >
        <span class="lift"><Card face={card.face} /></span>
      </button>
      <span hidden id="about-{spread}-{card.id}">{refusal ?? card.preview ?? ""} {card.face.text}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    min-height: calc(var(--card) * 1.4);
  }
  li {
    width: var(--card);
    margin: 0 var(--card-gap, 0);
  }
  .spread {
    flex-wrap: wrap;
    gap: 8px;
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    outline: none;
    cursor: default;
    -webkit-touch-callout: none;
  }
  .lift {
    display: block;
    border-radius: 7% / 5%;
    rotate: calc(var(--lean) * 2.2deg);
    translate: 0 calc(var(--lean) * var(--lean) * 1.1%);
    pointer-events: none;
    transition:
      transform 0.18s,
      filter 0.25s,
      box-shadow 0.25s;
  }
  [data-lit] {
    cursor: pointer;
  }
  [data-lit] .lift {
    transform: translateY(-4%);
    box-shadow:
      0 0 0 2px var(--lit),
      0 0 18px 3px color-mix(in srgb, var(--lit) 55%, transparent);
  }
  .refused .lift {
    transform: translateY(4%);
    filter: brightness(0.55) saturate(0.6);
  }
  .pointed {
    z-index: 2;
  }
  .pointed[data-lit] .lift {
    transform: translateY(-9%) scale(1.05);
  }
  :focus-visible .lift {
    outline: 3px solid #fff;
    outline-offset: 3px;
  }
</style>
