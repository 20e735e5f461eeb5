import { expect, test } from "vitest";
import { sentenceOf } from "../../src/table/description";

test("a row is read with its columns' headings, and without its empty cells", () => {
  const columns = ["Gate", "Tracker", "Knowledge", ""];
  expect(sentenceOf(["Ash", "2 of 10", "0 of 3", "Rising"], columns)).toBe(
    "Ash: Tracker 2 of 10. Knowledge 0 of 3. Rising.",
  );
  expect(sentenceOf(["Void", "", "", "Closed"], columns)).toBe("Void: Closed.");
});

test("a cell that is a sentence gets no second full stop", () => {
  expect(sentenceOf(["Trick", "Ash 3 is on top."])).toBe("Trick: Ash 3 is on top.");
});
