import { expect, test } from "vitest";
import { applyFrame, reuseUnchanged } from "../../src/api/frames";

const last = { prompt: "Go.", events: [{ type: "play" }], talk: [{}], view: { round: 1, hand: ["ash-1"] } };

test("a frame changes only the fields and the view's keys that it has, and old news is not told again", () => {
  expect(applyFrame(last, { view: { round: 2 } })).toEqual({
    prompt: "Go.",
    events: [],
    talk: [],
    view: { round: 2, hand: ["ash-1"] },
  });
});

test("a whole state keeps the objects that are equal to the last one's", () => {
  const state = reuseUnchanged(last, { ...structuredClone(last), prompt: "Wait." });
  expect(state.view).toBe(last.view);
  expect(state.prompt).toBe("Wait.");
});

test("a frame with no view changes it by its events", () => {
  const events = [{ changes: [[["round"], 2]] }, { changes: [[["hand"], []]] }];
  expect(applyFrame(last, { events }).view).toEqual({ round: 2, hand: [] });
});
