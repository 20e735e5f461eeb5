/** Which of the offered moves belong to a piece on the table, going by their parts. */
import { less } from "../../parts/copies";
import { isHorde } from "./cards";
import type { CardParts, MoveParts } from "./schema";
import type { Move, Turn } from "./types";

/** Something that can be pointed at. A Devil is its own `card`, and a `target` is a card laid out for a cast. */
export interface PieceId {
  place: CardParts["place"] | "target" | "laid";
  card: string;
  seat?: number;
  /** Its place in its row. */
  index?: number;
}

/** A card that is being cast, and the Devils that have been chosen for it so far. */
export interface Aim {
  card: string;
  seats: number[];
}

export const samePiece = (one: PieceId | null, other: PieceId) =>
  one?.place === other.place &&
  one.card === other.card &&
  one.seat === other.seat &&
  one.index === other.index;

/** The offered moves with one of these verbs, the refused ones too. */
export const offered = <Verb extends MoveParts["verb"]>(turn: Turn, ...verbs: Verb[]) =>
  turn.offered.filter((move): move is Move<Verb> => verbs.some((verb) => verb === move.parts.verb));

export const legal = <Verb extends MoveParts["verb"]>(turn: Turn, ...verbs: Verb[]) =>
  offered(turn, ...verbs).filter(({ refusal }) => !refusal);

export const offerTo = (turn: Turn, seat: number) =>
  offered(turn, "offer").find(({ parts }) => parts.seat === seat);

/** Whether a move is made, or a cast is begun, by pressing this piece. */
export function startsAt(parts: MoveParts, piece: PieceId, viewer: number | null) {
  if ("place" in parts) {
    const isOwn = piece.place !== "table" || piece.seat === viewer;
    const isSameCard = parts.card === piece.card && (parts.index ?? piece.index) === piece.index;
    return parts.place === piece.place && isSameCard && isOwn;
  }
  if ("seat" in parts) return piece.place === "devil" && piece.seat === parts.seat;
  return (
    (parts.verb === "cast" || parts.verb === "answer") && piece.place === "hand" && parts.card === piece.card
  );
}

export const castsOf = (turn: Turn, card: string) =>
  legal(turn, "cast").filter(({ parts }) => parts.card === card);

export const isAimed = ({ parts }: Move<"cast">) => parts.targets.length > 0 || parts.object !== null;

/** What pressing a piece does for a cast: it completes one, adds a Devil to the aim, or does nothing. */
export function aimAt(turn: Turn, aim: Aim, { place, card, seat }: PieceId): Move<"cast"> | Aim | undefined {
  const casts = castsOf(turn, aim.card).filter(({ parts }) =>
    aim.seats.every((at) => parts.targets.includes(at)),
  );
  const seatsLeft = ({ parts }: Move<"cast">) => parts.targets.filter((at) => !aim.seats.includes(at));
  if (place === "devil" && seat !== undefined) {
    const naming = casts.filter((cast) => seatsLeft(cast).includes(seat));
    const complete = naming.find((cast) => seatsLeft(cast).length === 1 && !cast.parts.object);
    const needsMoreSeats = naming.some((cast) => seatsLeft(cast).length > 1);
    return complete ?? (needsMoreSeats ? { ...aim, seats: [...aim.seats, seat] } : undefined);
  }
  const onCard = casts.filter(({ parts }) => parts.object === card);
  if (place === "table") return onCard.find((cast) => seatsLeft(cast).every((at) => at === seat));
  return place === "target" ? onCard[0] : undefined;
}

/** The cards that a cast may name, but for Hordes of some Devil, which are pressed on its panel. */
export function cardTargets(turn: Turn, aim: Aim): PieceId[] {
  const cards = castsOf(turn, aim.card).flatMap(({ parts: { object, targets } }) =>
    object && !(isHorde(object) && targets.length) ? [object] : [],
  );
  return [...new Set(cards)].map((card) => ({ place: "target", card }));
}

/** The move that lays these cards as Reinforcements, in any order. */
export const reinforcing = (turn: Turn, cards: string[]) =>
  legal(turn, "reinforce").find(
    ({ parts }) => parts.cards.length === cards.length && !less(parts.cards, cards).length,
  );
