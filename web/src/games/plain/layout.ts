/** A `Layout` of grimdeck.authoring, as the server sends it. */
import type { Viewer } from "../../api/types";

export interface Card {
  name: string;
  index: string;
  pip: string;
  colour: string;
  move: string | null;
  note: string;
  marked: boolean;
}

export interface Pile {
  title: string;
  cards: Card[];
  face_down: number;
}

export interface Area {
  facts: Record<string, string | number>;
  piles: Pile[];
}

export interface Layout {
  middle: Area;
  seats: Area[];
  stage: string;
  viewer: Viewer;
}

export interface View {
  layout?: Layout;
  rule?: string;
}

/** A game that gives no layout has its view listed as it is. */
export function layoutOf(view: View, players: number): Layout {
  if (view.layout) return view.layout;
  const facts = Object.entries(view)
    .filter(([key]) => key !== "waiting_on" && key !== "rule")
    .map(([key, value]) => [
      key.replaceAll("_", " "),
      typeof value === "string" ? value : JSON.stringify(value),
    ]);
  const seats = Array<Area>(players).fill({ facts: {}, piles: [] });
  return { middle: { facts: Object.fromEntries(facts), piles: [] }, seats, stage: "", viewer: null };
}

/** Cards may be alike, so each is known by its name and how many of that name come before it. */
export function keyed(cards: Card[]) {
  const met = new Map<string, number>();
  return cards.map((card) => {
    met.set(card.name, (met.get(card.name) ?? 0) + 1);
    return { card, key: `${card.name} ${met.get(card.name)}` };
  });
}
