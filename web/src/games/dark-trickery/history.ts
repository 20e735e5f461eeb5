import { SUIT_ORDER } from "./cards";
import type { GameEvent, Suit, View } from "./schema";

/** One gate's game. Times count the tricks played. */
export interface TrackerHistory {
  suit: Suit;
  points: { time: number; tracker: number }[];
  closed?: { time: number; round: number };
}

/** Each tracker's course through the game, and the times at which rounds began. */
export function historyOf(view: View, events: GameEvent[]) {
  const trackers = SUIT_ORDER.map((suit): TrackerHistory => ({ suit, points: [] }));
  const trackerOf = (suit: Suit) => trackers[SUIT_ORDER.indexOf(suit)];
  const rounds: { time: number; round: number }[] = [];
  let tricks = 0;
  for (const event of events) {
    if (event.type === "trick") tricks++;
    else if (event.type === "deal") rounds.push({ time: tricks, round: event.round });
    else if (event.type === "close") {
      trackerOf(event.gate).closed = { time: tricks, round: rounds.at(-1)?.round ?? view.round };
    } else if (event.type === "tracker") {
      const { points } = trackerOf(event.gate);
      if (!points.length) points.push({ time: 0, tracker: event.was });
      points.push({ time: tricks, tracker: event.now });
    }
  }
  for (const { suit, points, closed } of trackers) {
    if (!points.length) points.push({ time: 0, tracker: view.gates[suit].tracker });
    points.push({ time: closed?.time ?? tricks, tracker: points.at(-1)!.tracker });
  }
  return { trackers, rounds, tricks };
}
