/** The offered moves, sorted onto the cards that they use. */
import type { OfferedMove } from "../../api/types";
import { keyed, less } from "../../parts/copies";
import { spotOf, type AnyPiece } from "./pieces";
import type { MoveParts, MoveTarget, View } from "./schema";

export type Move = OfferedMove<MoveParts>;

/** One way to use a card: a single move, or one for each target. */
export interface CardAction {
  label: string;
  /** The move, or the first of them. */
  move: Move;
  /** The moves by their target's spot. */
  targets?: Map<string, Move>;
}

/** A card in the hand or in play, with what can be done with it now. */
export interface TableCard {
  spot: string;
  card: string | null;
  piece?: AnyPiece;
  actions: CardAction[];
  /** Why it cannot do what the question is about. */
  refusal: string;
}

export const playerSpotOf = (seat: number) => `player-${seat}`;

function spotOfTarget({ piece, card, seat }: MoveTarget) {
  if (piece !== null) return spotOf(piece);
  return card === null ? playerSpotOf(seat) : `unplayed-${card}`;
}

/** Whether its target is a card that is not on the table. */
export const namesCardOffTable = ({ parts: { target } }: Move) =>
  target?.piece === null && target.card !== null;

/** Every prayer can nearly always make a blessing, so that alone does not light it. */
export const makesBlessing = ({ move }: CardAction) => Boolean(move.parts.blessing);

/** Moves that differ only in their target make one action. */
export function actionsOf(moves: Move[]): CardAction[] {
  const actions = new Map<string, CardAction>();
  for (const move of moves) {
    const { button, blessing, target } = move.parts;
    const action = actions.get(button + blessing) ?? { label: button, move };
    if (target) action.targets = (action.targets ?? new Map()).set(spotOfTarget(target), move);
    actions.set(button + blessing, action);
  }
  return [...actions.values()];
}

/** The question's own answers come first, then a call, then the blessings. */
const rank = ({ parts }: Move) => (parts.blessing ? 2 : parts.verb === "call" ? 1 : 0);

function usesOf(view: View, moves: Move[]) {
  const sorted = moves.toSorted((a, b) => rank(a) - rank(b));
  const actions = actionsOf(sorted.filter((move) => !move.refusal));
  // In the Draw loop a hand is there to be read, and nobody reaches for a call.
  const needsNoReason = view.loop === "draw" || !actions.every(makesBlessing);
  return { actions, refusal: needsNoReason ? "" : (sorted.find((move) => move.refusal)?.refusal ?? "") };
}

/** A hand, without the cards that are `setAside`. */
export function cardsInHand(view: View, offered: Move[], hand: string[], setAside: string[]): TableCard[] {
  return keyed(less(hand, setAside)).map(({ card, key }) => {
    const moves = offered.filter(({ parts }) => parts.card === card && !parts.piece);
    return { spot: `hand-${key}`, card, ...usesOf(view, moves) };
  });
}

export function cardsInPlay(view: View, offered: Move[], pieces: AnyPiece[]): TableCard[] {
  return pieces.map((piece) => {
    const moves = offered.filter(({ parts }) => parts.piece === piece.id);
    return { spot: spotOf(piece.id), card: piece.card, piece, ...usesOf(view, moves) };
  });
}

/** What using a card would do, or why it cannot be used. */
export function previewOf({ actions, refusal }: TableCard) {
  if (refusal || !actions.length) return refusal;
  const alike = actions.filter(({ move }) => move.parts.verb === actions[0].move.parts.verb);
  return [...new Set(alike.map(({ move }) => move.parts.advice ?? move.preview))].join(" ");
}
