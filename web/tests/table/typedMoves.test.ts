import { expect, test } from "vitest";
import { moveMeant } from "../../src/table/typedMoves";

const move = (text, refusal = null) => ({ text, refusal });
const offered = [move("play ash-1"), move("play ash-10"), move("play fang-2", "Follow suit."), move("done")];

test.each([
  ["Play Ash 1", offered[0]],
  ["ash 10", offered[1]],
  ["d", offered[3]],
  ["fang", "Follow suit."],
  ["ash", '2 moves fit, such as "play ash-1". Type more.'],
  ["void", 'No move fits "void". One of yours is "play ash-1".'],
  [" - ", ""],
])("%s", (typed, meant) => expect(moveMeant(typed, offered)).toEqual(meant));

test("with no question, nothing is played", () => {
  expect(moveMeant("done", [])).toBe("Nothing is asked of you just now.");
});
