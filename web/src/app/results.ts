import type { TableState } from "../api/types";
import type { GameClient } from "../games/client";
import { forGood } from "./storage";

/** How a game ended for this browser's player. It is a stored format. */
export interface Result {
  table: string;
  game: string;
  /** The game's own difficulty, or else the strongest bot that was met, or "friends". */
  level: string;
  players: number;
  won: boolean;
  /** The date, if it was a daily deal. */
  daily?: string;
}

const FORMAT = 1;
const KEPT = 10_000;
const DAY_MS = 86_400_000;
const BOTS = ["random", "easy", "normal", "strong"];

const stored = () => forGood.read("results", { format: FORMAT, results: [] as Result[] });

/** The earliest first. */
export const allResults = () => stored().results;

function companyAt({ seats }: TableState) {
  if (seats.filter(({ kind }) => kind === "human").length > 1) return "friends";
  const met = seats.flatMap(({ bot }) => bot ?? []);
  return met.length ? `${BOTS.findLast((bot) => met.includes(bot)) ?? met[0]} bots` : "alone";
}

/** A deal that was known beforehand does not count, nor does a second try at a day's. */
export function noteResult(state: TableState, client: GameClient) {
  const { id, game, seat, seats, winners, same_deal, daily } = state;
  if (!winners || seat === null || (same_deal && !daily) || stored().format > FORMAT) return;
  const results = allResults();
  if (results.some((old) => old.table === id || (daily && old.game === game && old.daily === daily))) return;
  const won = winners.includes(seat) && seats[seat].cover !== "conceded";
  results.push({
    table: id,
    game,
    level: client.difficulty?.(state.view) ?? companyAt(state),
    players: seats.length,
    won,
    daily: daily ?? undefined,
  });
  forGood.write("results", { format: FORMAT, results: results.slice(-KEPT) });
}

/** The date in UTC, as the server reckons a daily deal. */
export const dayBefore = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

export const dailyResults = (game: string) =>
  new Map(
    allResults().flatMap((result) => (result.game === game && result.daily ? [[result.daily, result]] : [])),
  );

/** The days in a row, up to today or yesterday, on which the daily deal was played to its end. */
export function streakOf(game: string) {
  const played = dailyResults(game);
  const last = played.has(dayBefore(0)) ? 0 : 1;
  let days = 0;
  while (played.has(dayBefore(last + days))) days++;
  return days;
}
