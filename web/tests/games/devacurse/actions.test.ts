import { expect, test } from "vitest";
import { cardsInHand, cardsInPlay, previewOf } from "../../../src/games/devacurse/actions";
import { at, move, prayer, view } from "./fixtures";

test("calls that differ only in their target are one action", () => {
  const buried = { seat: 0, piece: null, card: "page", text: "" };
  const calls = [at(7), buried].map((target) => move("call", { card: "imp", target }));
  const [imp, page] = cardsInHand(view(), calls, ["imp", "page"], []);
  expect(imp.actions).toHaveLength(1);
  expect(Object.fromEntries(imp.actions[0].targets!)).toEqual({
    "piece-7": calls[0],
    "unplayed-page": calls[1],
  });
  expect(page.actions).toEqual([]);
});

test("a card that could also be called shows its two ways to pray first", () => {
  const offered = [
    move("call", { card: "imp" }, { preview: "It pays." }),
    move("pray", { card: "imp", button: "Open" }, { preview: "It gives fire." }),
    move("pray", { card: "imp", button: "Closed" }, { preview: "It gives none." }),
  ];
  const [imp] = cardsInHand(view(), offered, ["imp"], []);
  expect(imp.actions.map(({ label }) => label)).toEqual(["Open", "Closed", "call"]);
  expect(previewOf(imp)).toBe("It gives fire. It gives none.");
});

test("a prayer's moves do not reach its copy in the hand, and a blessing does not hide a refusal", () => {
  const offered = [
    move("deplete", { card: "page", piece: 1, blessing: "unaligned" }),
    move("call", { card: "page", piece: 1 }, { refusal: "Too dear." }),
  ];
  expect(cardsInHand(view(), offered, ["page"], [])).toMatchObject([{ actions: [], refusal: "" }]);
  const [closed] = cardsInPlay(view(), offered, [prayer(1, { open: false })]);
  expect([closed.actions.length, previewOf(closed)]).toEqual([1, "Too dear."]);
});

test("no card is refused in the Draw loop, and those set aside are not shown", () => {
  const offered = [move("call", { card: "page" }, { refusal: "Not now." })];
  const cards = cardsInHand(view({}, {}, { loop: "draw" }), offered, ["imp", "page", "page"], ["page"]);
  expect(cards.map(({ spot, refusal }) => spot + refusal)).toEqual(["hand-imp-0", "hand-page-0"]);
});

test("a prayer's advice is given once, whichever blessing it would make", () => {
  const offered = ["fire", "unaligned"].map((blessing) =>
    move("deplete", { piece: 1, blessing, advice: "Why." }),
  );
  const [open] = cardsInPlay(view(), offered, [prayer(1)]);
  expect([open.actions.length, previewOf(open)]).toEqual([2, "Why."]);
});
