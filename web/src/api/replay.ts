import { applyChanges } from "./changes";
import type { CompactReplay, Replay } from "./types";

/** Works out every scene from the start and its changes. Neighbours share what did not change. */
export function expanded({ start, steps, ...about }: CompactReplay): Replay {
  const scenes = [start];
  for (const { events, changes } of steps) {
    const last = scenes.at(-1)!;
    const view = events.reduce((shown, event) => applyChanges(shown, event.changes), last.view);
    scenes.push({ ...applyChanges({ ...last, view }, changes), events });
  }
  return { ...about, scenes, moments: [0, ...steps.map(({ moves }) => moves)] };
}
