import { paced } from "../../app/settings.svelte";
import { capital } from "../../parts/words";
import type { GameClient } from "../client";
import { beat } from "./beats";
import Board from "./Board.svelte";
import { describe, gloss } from "./description";
import Outcome from "./Outcome.svelte";
import Primer from "./Primer.svelte";
import type { GameEvent, View } from "./view";

function hesitation(view: View) {
  // An attack that cannot be blocked is still worth reading.
  const reading = paced(view.question?.kind === "block" ? 900 : 200);
  // At any speed, a quick pass would show a hand without a flash.
  return view.loop === "draw" ? reading : reading + 300 + 800 * Math.random();
}

function verdict({ result, seat }: View) {
  if (result?.winners.length !== 1) return "The duel is drawn";
  if (seat === null) return "The duel is decided";
  return result.winners[0] === seat ? "Your prayers are answered" : "Your temple falls silent";
}

/** The element of which a seat's deck has most. */
function elementOf({ sides, cards }: View, seat: number) {
  const elements = sides[seat].deck.map((card) => cards[card].element);
  const share = (element: string) => elements.filter((other) => other === element).length;
  return [...new Set(elements)].sort((a, b) => share(b) - share(a))[0] ?? "no deck";
}

export default {
  Board,
  Outcome,
  Primer,
  beat,
  sounds: {
    spiral: "omen",
    ability: "spell",
    damage: "blow",
    life: "blow",
    bless: "coin",
    attack: "card",
    block: "card",
  },
  describe,
  gloss,
  thinking: 450,
  hesitation,
  progress: (view) => `Spiral ${view.spiral} · ${capital(view.loop)}`,
  side: (view, seat) => `${elementOf(view, seat)} against ${elementOf(view, 1 - seat)}`,
  rule: (view) => view.rule,
  verdict,
  chapter: (event) => (event.type === "spiral" ? `Spiral ${event.amount}` : null),
} satisfies GameClient<View, GameEvent>;
