import { expect, test } from "vitest";
import type { TradeForm } from "../../../../src/games/deabolik/schema";
import { itemsOf, movesOf } from "../../../../src/games/deabolik/trade/offers";

const form: TradeForm = {
  items: [
    { move: "a", kind: "give", card: "soul", most: 2, group: null },
    { move: "b", kind: "ask", card: "horde-6", most: 2, group: "hidden-hand" },
    { move: "c", kind: "ask", card: "horde-7", most: 2, group: "hidden-hand" },
    { move: "d", kind: "lead", card: null, most: 1, group: "alliance" },
  ],
  group_limits: { "hidden-hand": 2, alliance: 0 },
  oath_points: {},
  opening: [],
  drafted: [],
  closing: [],
};

test.each([
  ["aaa", "aa", "each item's limit"],
  ["bcca", "bca", "a group's limit"],
  ["da", "a", "a group with no room"],
  ["za", "a", "the items that the form has"],
])("a draft of %s is cut to %s by %s", (moves, kept) => {
  expect(movesOf(itemsOf(form, [...moves])).join("")).toBe(kept);
});
