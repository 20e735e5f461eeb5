import { expect, test } from "vitest";
import { expanded } from "../../src/api/replay";

test("each scene is the one before, with its events' changes and then the step's own", () => {
  const played = { type: "play", text: "Ada played.", changes: [[["trick"], ["ash-1"]]] };
  const { scenes, moments, names } = expanded({
    names: ["Ada", "Bo"],
    start: { view: { trick: [], laid: 0 }, prompt: "Ada is to lead.", events: [{ type: "deal", text: "" }] },
    steps: [
      { moves: 1, events: [played], changes: [[["prompt"], "Bo is to follow."]] },
      { moves: 4, events: [], changes: [[["view", "laid"], 3]] },
    ],
  });
  expect(names).toEqual(["Ada", "Bo"]);
  expect(moments).toEqual([0, 1, 4]);
  expect(scenes.slice(1)).toEqual([
    { view: { trick: ["ash-1"], laid: 0 }, prompt: "Bo is to follow.", events: [played] },
    { view: { trick: ["ash-1"], laid: 3 }, prompt: "Bo is to follow.", events: [] },
  ]);
});
