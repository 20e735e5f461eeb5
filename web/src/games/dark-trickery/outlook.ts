import { nameOf, SUITS } from "./cards";
import type { Outlook, Reason, View } from "./view";

const REASONS: Record<Reason, string> = {
  sign: "the last Sign",
  follower: "the Follower",
  "lone-follower": "a lone Follower",
  elder: "the Elder Number",
  number: "the highest",
};

export const whyItWins = (reason: Reason) => REASONS[reason];

/** What a trick would do to its gate, in words. */
export function effectOf({ gate, step, shut, cube, closes, loses }: Outlook) {
  const { name } = SUITS[gate];
  if (shut) return `${name} is closed, so nothing stirs`;
  if (loses) return `${name} reaches the dark and all is lost`;
  const tracker = step > 0 ? `creeps ${step}` : step < 0 ? `falls back ${-step}` : "stays at its start";
  if (closes) return `${name} ${tracker} and ${cube === "move" ? "can close" : "closes"}`;
  return `${name} ${tracker}${{ none: "", loose: " and gains a cube", move: " and may take a cube" }[cube]}`;
}

/** How the trick would stand if the viewer played this card. */
export function previewOf(view: View, card: string): string | undefined {
  const outlook = view.previews[card];
  if (!outlook) return undefined;
  const last = view.trick.length === view.players - 1;
  const own = outlook.card === card;
  if (last) return `${nameOf(outlook.card)} would win: ${effectOf(outlook)}.`;
  return `${nameOf(outlook.card)} would ${own ? "be" : "stay"} on top. If it holds, ${effectOf(outlook)}.`;
}
