<!-- @component Cards to choose from, each `--card` wide: fanned as a hand, or spread on the table. -->
<script lang="ts" module>
  import type { OfferedMove } from "../../api/types";
  import type { Face } from "../../parts/face";

  export interface Held {
    id: string;
    face: Face;
    /** The move that uses this card, if one is on offer. */
    move?: OfferedMove;
    /** The move in a word, for the button that confirms it. */
    verb: string;
    /** Using it could be a disaster. */
    warning?: boolean;
  }
</script>

<script lang="ts">
  import { flip } from "svelte/animate";
  import { moving } from "../../app/settings.svelte";
  import type { Turn } from "../client";
  import { flyTo } from "../../table/flights";
  import Pickable from "../../parts/Pickable.svelte";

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

  const choiceOf = ({ face: { name, text }, move, verb, warning }: Held) => ({
    name,
    text,
    outcome: move?.preview,
    warning,
    actions: [{ label: `${verb} it`, act: () => move && turn.play(move.text) }],
  });

  function point(id: string, on: boolean) {
    if (on) pointed = id;
    else if (pointed === id) pointed = null;
  }
</script>

<ul aria-label={label} class={{ spread }}>
  {#each cards as card, index (card.id)}
    {const refusal = $derived(card.move?.refusal)}
    <li
      style:--lean={spread ? 0 : index - (cards.length - 1) / 2}
      animate:flip={{ duration: moving(250) }}
      in:flyTo|global={{ to: source, delay: index * 60 }}
    >
      <Pickable
        face={card.face}
        about={refusal ?? card.move?.preview}
        spot="{spread ? 'spread' : 'hand'}-{card.id}"
        lit={Boolean(card.move && !refusal)}
        refused={Boolean(refusal)}
        pointed={pointed === card.id}
        onpoint={(on) => point(card.id, on)}
        choice={choiceOf(card)}
      />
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
</style>
