import { SUIT_ORDER } from "./cards";
import type { GameEvent, Suit, View } from "./schema";

/** One gate's game. Times count the tricks played. */
export interface Course {
  suit: Suit;
  points: { time: number; tracker: number }[];
  closed?: { time: number; round: number };
}

/** Each tracker's course through the game, and the times at which rounds began. */
export function historyOf(view: View, events: GameEvent[]) {
  const courses = SUIT_ORDER.map((suit): Course => ({ suit, points: [] }));
  const courseOf = (suit: Suit) => courses[SUIT_ORDER.indexOf(suit)];
  const rounds: { time: number; round: number }[] = [];
  let tricks = 0;
  for (const event of events) {
    if (event.type === "trick") tricks++;
    else if (event.type === "deal") rounds.push({ time: tricks, round: event.round });
    else if (event.type === "close") {
      courseOf(event.gate).closed = { time: tricks, round: rounds.at(-1)?.round ?? view.round };
    } else if (event.type === "tracker") {
      const { points } = courseOf(event.gate);
      if (!points.length) points.push({ time: 0, tracker: event.was });
      points.push({ time: tricks, tracker: event.now });
    }
  }
  for (const { suit, points, closed } of courses) {
    if (!points.length) points.push({ time: 0, tracker: view.gates[suit].tracker });
    points.push({ time: closed?.time ?? tricks, tracker: points.at(-1)!.tracker });
  }
  return { courses, rounds, tricks };
}
