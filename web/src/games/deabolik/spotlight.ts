/** What is held up in the middle of the table, in place of the market. */
import type { CastView, OfferView, View } from "./schema";
import type { GameEvent, Playing } from "./types";

/** A card, with whose it is and what it is aimed at if it has those. */
export type HeldUp = Pick<CastView, "card"> & Partial<CastView>;

export type Spotlight = { stamp?: string } & (
  | { kind: "card"; held: HeldUp }
  | { kind: "offer"; offer: OfferView }
  | { kind: "flip"; laid: string[][] }
  | { kind: "dominance" }
);

const STAMPS = { counter: "Countered", accept: "Accepted", decline: "Declined", haggle: "Haggled" };

/** What an event holds up stays through the events that follow from it. */
export function spotlightOf(view: View, playing: Playing | null): Spotlight | undefined {
  if (!playing) return atRest(view);
  // Until the last event the view has no question, and keeps the cast or offer that the scene began with.
  return playing.events.reduce(after, atRest(playing.start)) ?? (view.question ? atRest(view) : undefined);
}

function atRest({ casting, offer, question, phase }: View): Spotlight | undefined {
  if (casting) return { kind: "card", held: casting };
  if (offer?.sent) return { kind: "offer", offer };
  if (question?.card) return { kind: "card", held: { card: question.card } };
  return phase === "over" ? { kind: "dominance" } : undefined;
}

function after(shown: Spotlight | undefined, event: GameEvent): Spotlight | undefined {
  switch (event.type) {
    case "year-event":
      return { kind: "card", held: { card: event.event } };
    case "leviathan":
      return { kind: "card", held: { card: "leviathan", seat: event.seat } };
    case "cast":
      return { kind: "card", held: event };
    case "offer":
      return { kind: "offer", offer: event.offer };
    case "counter":
    case "accept":
    case "decline":
    case "haggle":
      return shown && { ...shown, stamp: STAMPS[event.type] };
    case "reinforcements":
      return { kind: "flip", laid: event.laid };
    case "dominance":
      return { kind: "dominance" };
    case "done":
    case "year":
    case "loot-laid":
    case "round":
    case "turn":
      return undefined;
    default:
      return shown;
  }
}
