import type { CardSet } from "../../../api/types";
import { costOf, type Row } from "../cards/row";

export const ELEMENT_NAMES = ["earth", "fire", "metal", "water", "wind"];
export const TYPE_TITLES = {
  hero: "Heroes",
  soldier: "Soldiers",
  invention: "Inventions",
  incantation: "Incantations",
  flash: "Flashes",
};
/** Dearer cards are counted and filtered together with this cost. */
export const TOP_COST = 7;

export const slugOf = (name: string) => name.trim().toLowerCase().split(/\s+/).join("-");

export interface Card {
  slug: string;
  row: Row;
  cost: number;
  /** How it differs from our own cards. */
  novelty?: "New" | "Changed";
}

const PLAYED = ["type", "element", "cost", "power", "health", "skills", "effect"] as const;

function noveltyOf(row: Row, ours?: Card): Card["novelty"] {
  if (!ours) return "New";
  return PLAYED.some((column) => row[column] !== ours.row[column]) ? "Changed" : undefined;
}

/** The cards that decks can be built from. Of two rows with one name, the later counts. */
export class Pool {
  readonly #bySlug = new Map<string, Card>();
  /** What differs from `ours` comes first, since that is what a designer wants to try. */
  readonly cards: Card[];
  /** They only guide the builder: the server checks every deck that is played. */
  readonly limits: CardSet["deck_limits"];

  constructor(rows: Row[], limits: Pool["limits"], ours?: Pool) {
    this.limits = limits;
    for (const row of rows) {
      const slug = slugOf(row.name);
      const novelty = ours && noveltyOf(row, ours.find(slug));
      this.#bySlug.set(slug, { slug, row, cost: costOf(row).total, novelty });
    }
    this.cards = [...this.#bySlug.values()].sort(
      (a, b) =>
        Number(!a.novelty) - Number(!b.novelty) ||
        ELEMENT_NAMES.indexOf(a.row.element) - ELEMENT_NAMES.indexOf(b.row.element) ||
        a.cost - b.cost,
    );
  }

  find(name: string) {
    return this.#bySlug.get(slugOf(name));
  }
}
