import chains from "emblem:crossed-chains";
import flag from "emblem:flying-flag";
import hands from "emblem:shaking-hands";
import { counted } from "../../../parts/words";
import { faceOf } from "../cards";
import { devilAt, seatInSentence } from "../seats";
import type { View } from "../schema";

export interface Status {
  emblem: string;
  words: string;
  /** The other Devil in it. */
  devil?: string;
  bad?: boolean;
}

/** A Devil's alliance, the marks that cards have left on it, and its debt. */
export function statusesOf(view: View, seat: number): Status[] {
  const { ally, leads, marks, debt } = view.devils[seat];
  const statuses: Status[] = [];
  if (ally !== null) {
    const words = `${leads ? "Leads" : "Supports"} ${seatInSentence(view, ally)}`;
    statuses.push({ emblem: leads ? flag : hands, words, devil: devilAt(view, ally) });
  }
  for (const { card, label, other } of marks) {
    const words = `${label} ${seatInSentence(view, other)}`;
    statuses.push({ emblem: faceOf(card).emblem, words, devil: devilAt(view, other), bad: true });
  }
  if (debt) statuses.push({ emblem: chains, words: `Owes ${counted(debt, "Soul")}`, bad: true });
  return statuses;
}
