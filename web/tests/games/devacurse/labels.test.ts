import { expect, test } from "vitest";
import { captionOf, labelOf } from "../../../src/games/devacurse/labels";
import { fighter, prayer, view } from "./fixtures";

test("a fighter is read out as it now stands", () => {
  const piece = fighter(1, { damage: 1, depleted: true, skills: ["flying"] });
  expect(labelOf(view({ guardian: 1 }), { card: "page", piece })).toBe(
    "Page, power 2, health 2, flying, guardian, depleted, 1 damage taken",
  );
});

test.each([
  [prayer(1), "Page, open fire prayer"],
  [prayer(1, { open: false }), "Page, closed prayer"],
  [prayer(1, { open: false, card: null }), "Closed prayer"],
])("a prayer is read out by what the viewer knows of it", (piece, label) => {
  expect(labelOf(view(), { card: piece.card, piece })).toBe(label);
});

test("a card in the hand is captioned with its printed skills and effect", () => {
  expect(captionOf(view(), { card: "imp" })).toEqual({
    name: "Imp",
    text: "Swift. When called, draw a card.",
  });
});
