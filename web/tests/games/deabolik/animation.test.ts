import { expect, test } from "vitest";
import { animate } from "../../../src/games/deabolik/animation";
import { playingOf, viewOf } from "./playing";

test("an event of an unknown type is said, and its card flies as the view changes", () => {
  const event = { type: "hex", seat: 1, card: "horde-7", text: "Belial hexed a 7." };
  const after = viewOf({}, [[], ["horde-7"]]);
  expect(animate(playingOf(viewOf({}, [["horde-7"], []]), event), after)).toEqual({
    hold: 620,
    say: true,
    flights: [{ from: ["table-0-horde-7"], to: "table-1-horde-7" }],
  });
});

test("an unseen card flies from the deck to a Devil's count of cards", () => {
  const after = viewOf({ horde_deck_size: 8 });
  after.devils[1].hand_size = 1;
  const { flights } = animate(playingOf(viewOf(), { type: "draw", seat: 1, text: "Drawn." }), after);
  expect(flights).toEqual([{ from: ["deck-deck"], to: "cards-1" }]);
});

test("an event with no sentence takes no time, and a card that stays put does not fly", () => {
  const event = { type: "pass", seat: 1, card: "bury", text: "" };
  expect(animate(playingOf(viewOf(), event), viewOf())).toEqual({ hold: 0, say: false, flights: [] });
});
