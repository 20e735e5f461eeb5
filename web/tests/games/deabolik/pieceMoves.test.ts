import { describe, expect, test } from "vitest";
import { aimAt, cardTargets, reinforcing, startsAt } from "../../../src/games/deabolik/pieceMoves";
import type { MoveParts } from "../../../src/games/deabolik/schema";
import type { Turn } from "../../../src/games/deabolik/types";

const turnOf = (...all: MoveParts[]) =>
  ({
    offered: all.map((parts, at) => ({ text: `${at}`, label: "", preview: "", refusal: null, parts })),
  }) as Turn;

/** A cast of a card that the client has never heard of. */
const cast = (targets: number[], object: string | null = null): MoveParts => ({
  verb: "cast",
  card: "hex",
  targets,
  object,
  aim: "",
  warning: "",
});
const aim = (...seats: number[]) => ({ card: "hex", seats });
const devil = (seat: number) => ({ place: "devil", card: "lilith", seat }) as const;

describe("aiming a cast", () => {
  test("takes any number of Devils, in any order", () => {
    const turn = turnOf(cast([0, 1, 2]), cast([0, 1, 3]));
    expect(aimAt(turn, aim(), devil(2))).toEqual(aim(2));
    expect(aimAt(turn, aim(2), devil(2))).toBeUndefined();
    expect(aimAt(turn, aim(2), devil(3))).toBeUndefined();
    expect(aimAt(turn, aim(2, 0), devil(1))).toBe(turn.offered[0]);
  });

  test("takes a Devil's Horde on that Devil's table", () => {
    const turn = turnOf(cast([1], "horde-8"), cast([2], "horde-8"));
    expect(aimAt(turn, aim(), { place: "table", card: "horde-8", seat: 2 })).toBe(turn.offered[1]);
    expect(aimAt(turn, aim(), { place: "table", card: "horde-8", seat: 0 })).toBeUndefined();
    expect(aimAt(turn, aim(), devil(1))).toBeUndefined();
    expect(cardTargets(turn, aim())).toEqual([]);
  });

  test("lays out any other card to be chosen", () => {
    const turn = turnOf(cast([], "soul-stones"), cast([], "horde-6"));
    const pieces = cardTargets(turn, aim());
    expect(pieces.map((piece) => aimAt(turn, aim(), piece))).toEqual(turn.offered);
  });

  test("never makes a refused move", () => {
    const turn = turnOf(cast([1]));
    turn.offered[0].refusal = "No.";
    expect(aimAt(turn, aim(), devil(1))).toBeUndefined();
  });
});

test("a move belongs to the card at its own place", () => {
  const buy: MoveParts = { verb: "buy", place: "upcoming", card: "horde-7", index: 2, caption: "" };
  expect([1, 2].map((index) => startsAt(buy, { place: "upcoming", card: "horde-7", index }, 0))).toEqual([
    false,
    true,
  ]);
  const keep: MoveParts = { verb: "keep", place: "table", card: "horde-7", caption: "" };
  expect([0, 1].map((seat) => startsAt(keep, { place: "table", card: "horde-7", seat }, 0))).toEqual([
    true,
    false,
  ]);
});

test("Reinforcements are found in any order, and by their count", () => {
  const turn = turnOf({ verb: "reinforce", cards: ["horde-7", "horde-7", "oath-lilith"] });
  expect(reinforcing(turn, ["horde-7", "oath-lilith", "horde-7"])).toBe(turn.offered[0]);
  expect(reinforcing(turn, ["horde-7", "oath-lilith", "oath-lilith"])).toBeUndefined();
});
