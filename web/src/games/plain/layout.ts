import type { Viewer } from "../../api/types";
import type { Area, Layout, View } from "./schema";

/** A game that gives no layout has its view listed as it is. */
export function layoutOf(view: View, players: number) {
  if (view.layout) return view.layout as Layout & { viewer: Viewer };
  const facts = Object.entries(view)
    .filter(([key]) => key !== "waiting_on" && key !== "rule")
    .map(([key, value]) => [
      key.replaceAll("_", " "),
      typeof value === "string" ? value : JSON.stringify(value),
    ]);
  const seats = Array<Area>(players).fill({ facts: {}, piles: [] });
  return { middle: { facts: Object.fromEntries(facts), piles: [] }, seats, stage: "", viewer: null };
}
