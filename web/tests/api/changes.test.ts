import { expect, test } from "vitest";
import { applyChanges } from "../../src/api/changes";

const view = { round: 1, offer: null, seats: [{ souls: 1 }, { souls: 2 }] };

test("a change sets the value at its path, and leaves the old view as it was", () => {
  const changed = applyChanges(view, [
    [["seats", 1, "souls"], 5],
    [["round"], 2],
  ]);
  expect(changed).toEqual({ round: 2, offer: null, seats: [{ souls: 1 }, { souls: 5 }] });
  expect(view.seats[1].souls).toBe(2);
});

test("what did not change is the same object, so it is not drawn again", () => {
  expect(applyChanges(view, [[["seats", 1, "souls"], 5]]).seats[0]).toBe(view.seats[0]);
  expect(applyChanges(view)).toBe(view);
});

test("an empty path replaces the whole", () => {
  expect(applyChanges(view, [[[], { round: 3 }]])).toEqual({ round: 3 });
});

test("a path that a stale view lacks is passed over", () => {
  expect(applyChanges(view, [[["offer", "sent"], true]])).toEqual(view);
  expect(applyChanges(view, [[["seats", 2, "souls"], 1]])).toEqual(view);
});
