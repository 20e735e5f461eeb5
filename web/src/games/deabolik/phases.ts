import type { View } from "./schema";

const YEAR = ["Event", "Round 1", "Round 2", "Reinforcements", "Dominance", "Loot", "Discard"];

export const phasesOf = (view: View) => (view.year === 6 ? [...YEAR.slice(1, 5), "Overlord"] : YEAR);

export function presentPhase(view: View) {
  return {
    choose: "Choosing Devils",
    auction: "Event",
    action: view.round ? `Round ${view.round}` : "Event",
    reinforcements: view.ranked ? "Dominance" : "Reinforcements",
    loot: "Loot",
    discard: "Discard",
    over: "Overlord",
  }[view.phase];
}
