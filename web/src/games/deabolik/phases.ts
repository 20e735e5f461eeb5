import type { View } from "./schema";

const YEAR = ["Event", "Round 1", "Round 2", "Reinforcements", "Dominance", "Loot", "Discard"];

export const yearsLeft = (view: View) => view.years - view.year;

export const phasesOf = (view: View) => (yearsLeft(view) ? YEAR : [...YEAR.slice(1, 5), "Overlord"]);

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
