/** An offer as the list of D18's small moves that make it: "give soul", "ask horde-7", "lead". */
import { countOf, stacked } from "../../../parts/copies";
import { HORDES, isArtifact, isOath } from "../cards";
import type { Goods, Offer, View } from "../view";

export type Side = "give" | "ask";

const MIRROR: Record<string, string> = { give: "ask", ask: "give", lead: "support", support: "lead" };

export const isRole = (item: string) => item === "lead" || item === "support";

export const goodsOf = ({ souls, oaths, artifacts, cards }: Goods): string[] => [
  ...Array(souls).fill("soul"),
  ...Array(oaths).fill("oath"),
  ...(cards ?? []),
  ...artifacts,
];

export const itemsOf = ({ gives, asks, role }: Offer) => [
  ...goodsOf(gives).map((good) => `give ${good}`),
  ...goodsOf(asks).map((good) => `ask ${good}`),
  ...(role ? [role] : []),
];

/** The same bargain from the other side of the table. */
export const mirrored = (items: string[]) =>
  items.map((item) => item.replace(/^\w+/, (verb) => MIRROR[verb]));

export const onSide = (items: string[], side: Side) =>
  items.filter((item) => item.startsWith(side)).map((item) => item.slice(side.length + 1));

/** Each good that a side could put in, with how many of it, as the server's terms give them. */
export function stockOf(view: View, seat: number, partner: number, side: Side): Record<string, number> {
  const terms = view.terms[partner];
  if (!terms) return {};
  const { souls, hand, table } = view.devils[side === "give" ? seat : partner];
  const cards =
    side === "give"
      ? stacked(hand?.filter((card) => !isOath(card)) ?? []).map(({ card, count }) => [card, count])
      : [...HORDES.map((card) => [card, terms.ask_cards]), ...terms.ask_uniques.map((card) => [card, 1])];
  return {
    soul: souls,
    oath: side === "give" ? terms.give_oaths : terms.ask_oaths,
    ...Object.fromEntries(cards),
    ...Object.fromEntries(table.filter(isArtifact).map((card) => [card, 1])),
  };
}

const fromHand = (good: string) => good !== "soul" && good !== "oath" && !isArtifact(good);

/** Whether the terms leave room for one more item. */
export function fits(view: View, seat: number, partner: number, items: string[], item: string) {
  const terms = view.terms[partner];
  if (!terms) return false;
  if (isRole(item)) return terms.alliance && !items.some(isRole);
  const [side, good] = item.split(" ") as [Side, string];
  if (side === "ask" && fromHand(good) && onSide(items, side).filter(fromHand).length >= terms.ask_cards)
    return false;
  return countOf(items, item) < (stockOf(view, seat, partner, side)[good] ?? 0);
}
