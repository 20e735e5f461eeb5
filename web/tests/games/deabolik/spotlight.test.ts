import { expect, test } from "vitest";
import { spotlightOf } from "../../../src/games/deabolik/spotlight";
import { playingOf, viewOf } from "./playing";

const cast = { type: "cast", seat: 1, card: "bury", targets: [0], object: "horde-7" };

test("a cast stays up through its effects, until the next turn", () => {
  const after = (...events: object[]) => spotlightOf(viewOf(), playingOf(viewOf(), cast, ...events));
  expect(after({ type: "discard" }, { type: "hex" })).toEqual({ kind: "card", held: cast });
  expect(after({ type: "turn" })).toBeUndefined();
});

test("an offer is stamped although the view has already lost it", () => {
  const offer = { sent: true };
  const playing = playingOf(viewOf({ offer }), { type: "decline" });
  expect(spotlightOf(viewOf(), playing)).toEqual({ kind: "offer", offer, stamp: "Declined" });
});

test("an answered offer does not come back while later moves of the scene are shown", () => {
  const start = viewOf({ offer: { sent: true }, question: null });
  for (const type of ["done", "turn"])
    expect(spotlightOf(start, playingOf(start, { type: "decline" }, { type }))).toBeUndefined();
});

test("a draft is not laid on the table", () => {
  expect(spotlightOf(viewOf({ offer: { sent: false } }), null)).toBeUndefined();
});
