import { counted } from "../../parts/words";
import { titleOf } from "./cards";
import { spoken } from "./seats";
import type { View } from "./view";

/** Something that can be pointed at. A Devil is its own `card`. */
export interface Thing {
  place: "hand" | "available" | "upcoming" | "deck" | "loot" | "table" | "devil" | "target" | "laid";
  card: string;
  seat?: number;
  /** Its place in its row. */
  index?: number;
}

export const priceOf = (view: View) => view.question?.price ?? 1;

/** Each way to spell a move with a thing, and what it does. The server's moves say which of them are legal. */
export function spellingsOf(view: View, { place, card, seat, index }: Thing): Record<string, string> {
  const other = view.question?.other;
  const take = typeof other === "number" ? `Give it to ${spoken(view, other)}` : "Take it free";
  const buy = `Buy it for ${counted(priceOf(view), "Soul")}`;
  const name = titleOf(card);
  switch (place) {
    case "available":
      return { [`take ${card}`]: take, [`buy ${card}`]: buy };
    case "upcoming":
      return { [`buy upcoming ${index}`]: buy };
    case "deck":
      return { "take deck": take, "buy deck": buy };
    case "loot":
      return { [`loot ${card}`]: `Loot ${name}` };
    case "devil":
      return { [`choose ${card}`]: `Play as ${name}`, [`force ${seat}`]: "Pay an Oath to force an alliance" };
    case "hand":
      return {
        [`table ${card}`]: `Lay ${name}`,
        [`discard ${card}`]: `Discard ${name}`,
        [`surrender ${card}`]: `Surrender ${name}`,
        ...(view.question?.counter === card && { counter: `Counter with ${name}` }),
      };
    case "table":
      if (seat !== view.seat) return {};
      return {
        [`keep ${card}`]: `Keep ${name}`,
        [`surrender tabled ${card}`]: `Surrender ${name}`,
        [`discard ${card.startsWith("horde-") ? "tabled " : ""}${card}`]: `Discard ${name}`,
      };
    default:
      return {};
  }
}

/** For each legal cast of a card, the words that name its targets. */
export const castsOf = (moves: string[], card: string) =>
  moves
    .map((move) => move.split(" "))
    .flatMap(([verb, cast, ...targets]) => (verb === "cast" && cast === card ? [targets] : []));

/** The ways in which a cast could name a thing as its target. */
export function namesOf({ place, card, seat }: Thing): string[][] {
  if (place === "devil") return [[`${seat}`]];
  if (place === "table") return [[`${seat}`, card], [card]];
  return place === "target" ? [[card]] : [];
}

export const alike = (some: string[], others: string[]) => `${some.toSorted()}` === `${others.toSorted()}`;

/** The move that lays these cards as Reinforcements, if the server offers one. */
export function reinforcing(moves: string[], cards: string[]) {
  const words = ["reinforce", ...cards];
  return moves.find((move) => alike(move.split(" "), words));
}
