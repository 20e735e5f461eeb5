/** What the table says of how a game counts in the player's results. */
import type { TableState } from "../../api/types";
import { isSecondTry } from "../../app/results";

export const SECOND_TRY = "You have finished this daily deal before, so this try does not count.";

/** The viewer conceded, and the bot that played on for them won. */
export const isConcededWin = ({ seat, seats, winners }: TableState) =>
  seat !== null && seats[seat].cover === "conceded" && Boolean(winners?.includes(seat));

/** What the ending must add to the game's own account, or "". */
export function resultNote(table: TableState) {
  if (isConcededWin(table)) return "It counts as a loss for you. A bot played on, with this result:";
  if (table.practice) return "This game was practice, so it does not count.";
  return isSecondTry(table) ? SECOND_TRY : "";
}
