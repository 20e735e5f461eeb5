import { skillsOf } from "../cards/row";
import { TOP_COST, type Card } from "./pool";

/** What the gallery is asked to show. An empty field lets everything through. */
export interface CardFilter {
  search: string;
  elements: string[];
  type: string;
  cost: string;
  skill: string;
}

export const emptyFilter = (): CardFilter => ({ search: "", elements: [], type: "", cost: "", skill: "" });

const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();

const searched = new WeakMap<Card, string>();

function textOf(card: Card) {
  const { name, type, element, subtype, skills, effect } = card.row;
  if (!searched.has(card))
    searched.set(card, folded([name, type, element, subtype, skills, effect].join(" ")));
  return searched.get(card)!;
}

export function filterCards(cards: Card[], { search, elements, type, cost, skill }: CardFilter) {
  const words = folded(search).split(/\s+/).filter(Boolean);
  const wanted = new Set(elements);
  return cards.filter(
    (card) =>
      (!wanted.size || wanted.has(card.row.element)) &&
      (!type || card.row.type === type) &&
      (!cost || Math.min(card.cost, TOP_COST) === Number(cost)) &&
      (!skill || skillsOf(card.row).includes(skill)) &&
      words.every((word) => textOf(card).includes(word)),
  );
}
