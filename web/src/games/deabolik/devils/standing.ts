import chains from "emblem:crossed-chains";
import flag from "emblem:flying-flag";
import hands from "emblem:shaking-hands";
import { counted } from "../../../parts/words";
import { EMBLEMS } from "../emblems";
import { devilAt, spoken } from "../seats";
import type { View } from "../view";

export interface Bond {
  emblem: string;
  words: string;
  /** The other Devil in it. */
  devil?: string;
  bad?: boolean;
}

/** What binds a Devil: its alliance, its quarrel and its debt. */
export function bondsOf(view: View, seat: number): Bond[] {
  const { ally, leads, quarrel, debt } = view.devils[seat];
  const bonds: Bond[] = [];
  if (ally !== null) {
    const words = `${leads ? "Leads" : "Supports"} ${spoken(view, ally)}`;
    bonds.push({ emblem: leads ? flag : hands, words, devil: devilAt(view, ally) });
  }
  if (quarrel !== null) {
    const words = `At odds with ${spoken(view, quarrel)}`;
    bonds.push({ emblem: EMBLEMS.quarrel, words, devil: devilAt(view, quarrel), bad: true });
  }
  if (debt) bonds.push({ emblem: chains, words: `Owes ${counted(debt, "Soul")}`, bad: true });
  return bonds;
}
