/** Whether a game counts in the player's results, and as what. */
import type { TableState } from "../../api/types";
import { dailyResults } from "../../app/results";

export const SECOND_TRY = "You have finished this daily deal before, so this try does not count.";

export function isSecondTry({ id, game, daily, seat }: TableState) {
  const first = daily && seat !== null && dailyResults(game).get(daily);
  return Boolean(first && first.table !== id);
}

export const counts = (table: TableState) =>
  !table.practice && (table.daily ? !isSecondTry(table) : !table.same_deal);

/** The viewer conceded, and the bot that played on for them won. */
export const isConcededWin = ({ seat, seats, winners }: TableState) =>
  seat !== null && seats[seat].cover === "conceded" && Boolean(winners?.includes(seat));

/** What the ending must add to the game's own account, or "". */
export function caveatOf(table: TableState) {
  if (isConcededWin(table)) return "It counts as a loss for you. A bot played on, with this result:";
  if (table.practice) return "This game was practice, so it does not count.";
  return isSecondTry(table) ? SECOND_TRY : "";
}
