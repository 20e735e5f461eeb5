import type { View } from "../../../src/games/deabolik/schema";
import type { GameEvent, Playing } from "../../../src/games/deabolik/types";

/** Seat 0's view of two Devils, with only the keys that events are shown by. */
export function viewOf(changes: object = {}, tables: string[][] = [[], []]) {
  const devils = tables.map((table, seat) => ({ table, hand: seat ? null : [], hand_size: 0 }));
  const piles = { available: [], upcoming: [], loot: [], horde_discard: [], unique_discard: [] };
  return { seat: 0, phase: "action", horde_deck_size: 9, devils, ...piles, ...changes } as unknown as View;
}

export function playingOf(start: View, ...told: object[]): Playing {
  const events = told as GameEvent[];
  return { start, before: start, events, event: events.at(-1)!, last: true };
}
