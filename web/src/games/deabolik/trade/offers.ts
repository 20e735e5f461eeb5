/** Reading an offer, and keeping a draft within the limits that the server's form gives. */
import { countOf } from "../../../parts/copies";
import type { GoodsView, TradeForm, TradeItem } from "../schema";

export type Side = "give" | "ask";

/** Goods as the cards that show them. `oath` is the giver's own. */
export const cardsIn = ({ souls, oaths, artifacts, cards }: GoodsView, oath: string): string[] => [
  ...Array(souls).fill("soul"),
  ...Array(oaths).fill(oath),
  ...(cards ?? []),
  ...artifacts,
];

/** Whether an offer that holds these items has room for one more. */
export function hasRoom(form: TradeForm, items: TradeItem[], { move, most, group }: TradeItem) {
  const inGroup = items.filter((item) => item.group === group).length;
  return countOf(movesOf(items), move) < most && (!group || inGroup < form.group_limits[group]);
}

export const movesOf = (items: TradeItem[]) => items.map(({ move }) => move);

/** The items that these moves add, less any for which the form has no place or no room. */
export function itemsOf(form: TradeForm, moves: string[]) {
  const items: TradeItem[] = [];
  for (const move of moves) {
    const item = form.items.find((each) => each.move === move);
    if (item && hasRoom(form, items, item)) items.push(item);
  }
  return items;
}
