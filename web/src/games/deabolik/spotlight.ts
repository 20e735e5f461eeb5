/** What is held up in the middle of the table, in place of the market. */
import type { CastView, OfferView, View } from "./schema";
import type { GameEvent, Playing } from "./types";

export type Spotlight =
  | { kind: "card"; card: string; seat?: number }
  | { kind: "cast"; cast: CastView; stamp?: string }
  | { kind: "offer"; offer: OfferView; stamp?: string }
  | { kind: "flip"; laid: string[][] }
  | { kind: "dominance" };

const STAMPS = { counter: "Countered", accept: "Accepted", decline: "Declined", haggle: "Haggled" };

/** What an event holds up stays through the events that follow from it. */
export function spotlightOf(view: View, playing: Playing | null): Spotlight | undefined {
  return playing?.events.reduce(after, atRest(playing.start)) ?? atRest(view);
}

function atRest({ casting, offer, question, phase }: View): Spotlight | undefined {
  if (casting) return { kind: "cast", cast: casting };
  if (offer?.sent) return { kind: "offer", offer };
  if (question?.card) return { kind: "card", card: question.card };
  return phase === "over" ? { kind: "dominance" } : undefined;
}

function after(shown: Spotlight | undefined, event: GameEvent): Spotlight | undefined {
  switch (event.type) {
    case "year-event":
      return { kind: "card", card: event.event };
    case "leviathan":
      return { kind: "card", card: "leviathan", seat: event.seat };
    case "cast":
      return { kind: "cast", cast: event };
    case "offer":
      return { kind: "offer", offer: event.offer };
    case "counter":
    case "accept":
    case "decline":
    case "haggle":
      return shown?.kind === "cast" || shown?.kind === "offer"
        ? { ...shown, stamp: STAMPS[event.type] }
        : shown;
    case "reinforcements":
      return { kind: "flip", laid: event.laid };
    case "dominance":
      return { kind: "dominance" };
    case "year":
    case "loot-laid":
    case "round":
    case "turn":
      return undefined;
    default:
      return shown;
  }
}
