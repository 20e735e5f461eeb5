import { countOf } from "../../parts/copies";
import { ZONES, type Kind, type Piece, type View } from "./view";

/** One way to use a thing: a single move, or one for each target. */
export interface Deed {
  label: string;
  /** The kind of blessing that it makes. */
  blessing?: string;
  /** The move, or the first of them. */
  move: string;
  /** The moves by their target's spot. */
  targets?: Map<string, string>;
}

/** A card in the hand or in play, with what can be done with it now. */
export interface Thing {
  spot: string;
  card: string | null;
  piece?: Piece;
  deeds: Deed[];
  /** Why it cannot do what the question is about. */
  refusal: string;
}

interface Asked {
  moves: string[];
  refusals: Record<string, string>;
}

type Way = [stem: string, label: string, blessing?: string];

const TARGET = / (?:(own|enemy) (hero|soldier|invention|prayer)(?: (\d+))?|cenotaph (\S+))$/;

export const spotOf = (id?: number | null) => `piece-${id}`;

/** A piece with its numbers and marks, which travel with it. */
export const wholeOf = (id?: number | null) => `whole-${id}`;

export function targetOf(view: View, move: string) {
  const [, whose, kind, place, buried] = move.match(TARGET) ?? [];
  if (!whose) return buried && `buried-${buried}`;
  const side = view.sides[whose === "own" ? view.seat! : 1 - view.seat!];
  return spotOf(side[ZONES[kind as Kind]][Number(place ?? 0)].id);
}

export function deedOf(view: View, legal: string[], [stem, label, blessing]: Way): Deed[] {
  const moves = legal.filter((move) => move.startsWith(stem) && move.replace(TARGET, "") === stem);
  const aimed = moves.filter((move) => move !== stem);
  const targets = aimed.length ? new Map(aimed.map((move) => [targetOf(view, move), move])) : undefined;
  return moves.length ? [{ label, blessing, move: moves[0], targets }] : [];
}

function offered(view: View, { moves, refusals }: Asked, ways: Way[]) {
  const deeds = ways.flatMap((way) => deedOf(view, moves, way));
  const refusal = ways.map(([stem]) => refusals[stem]).find(Boolean) ?? "";
  // In the Draw loop a hand is there to be read, and nobody reaches for a call.
  const moot = view.loop === "draw" || deeds.some((deed) => !deed.blessing);
  return { deeds, refusal: moot ? "" : refusal };
}

/** The near player's hand, without the cards already chosen for cutting down (V5). */
export function heldThings(view: View, asked: Asked, seat: number): Thing[] {
  const { hand, answers } = view.sides[seat];
  return (hand ?? []).flatMap((card, place, cards) => {
    const copy = countOf(cards.slice(0, place), card);
    if (copy >= countOf(cards, card) - countOf(answers ?? [], `discard ${card}`)) return [];
    const ways: Way[] = [
      [`pray open ${card}`, "Pray open"],
      [`pray closed ${card}`, "Pray closed"],
      [`discard ${card}`, "Discard"],
      [`call ${card}`, "Call"],
    ];
    return [{ spot: `hand-${card}-${copy}`, card, ...offered(view, asked, ways) }];
  });
}

function waysOf(view: View, kind: Kind, place: number, piece: Piece): Way[] {
  const use = "Use its ability";
  if (kind === "invention") return [[`use invention ${place}`, use]];
  if (kind === "hero")
    return [
      ["attack", "Attack"],
      ["use hero", use],
    ];
  if (kind === "soldier")
    return [
      [`attack ${place}`, "Attack"],
      [`block ${place}`, "Block"],
      [`guard ${place}`, "Set as guardian"],
      [`use soldier ${place}`, use],
    ];
  const [verb, label] = piece.depleted ? ["sacrifice", "Sacrifice"] : ["deplete", "Deplete"];
  return [
    [`call prayer ${place}`, "Call"],
    [`${verb} ${place}`, label, piece.open ? view.cards[piece.card!].element : "unaligned"],
    [`${verb} ${place} unaligned`, label, "unaligned"],
  ];
}

export function laidThings(view: View, asked: Asked, seat: number, kind: Kind): Thing[] {
  return view.sides[seat][ZONES[kind]].map((piece, place) => {
    const ways = seat === view.seat ? waysOf(view, kind, place, piece) : [];
    return { spot: spotOf(piece.id), card: piece.card, piece, ...offered(view, asked, ways) };
  });
}
