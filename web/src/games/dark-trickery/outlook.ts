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

const stepWords = (step: number) =>
  step > 0 ? `creeps ${step}` : step < 0 ? `falls back ${-step}` : "stays at its start";

/** What a trick would do to its gate, in words. */
export function effectOf({ gate, step, shut, cube, closes, loses, if_followed }: Outlook) {
  const { name } = SUITS[gate];
  const followed = if_followed ? " (if followed)" : "";
  if (shut) return `${name} is closed, so nothing stirs`;
  if (loses) return `${name} reaches the dark${followed} and all is lost`;
  const tracker = `${name} ${stepWords(step)}${followed}`;
  if (closes) return `${tracker} and ${cube === "move" ? "can close" : "closes"}`;
  if (cube === "none") return tracker;
  return `${tracker} and ${cube === "move" ? "may take" : "gains"} a cube`;
}

function worstOf({ worst }: Outlook) {
  if (!worst) return "";
  const harm = worst.loses
    ? "all is lost"
    : worst.step
      ? `${SUITS[worst.gate].name} ${stepWords(worst.step)}`
      : "nothing moves";
  return ` At worst, ${nameOf(worst.card)} wins and ${harm}.`;
}

/** How the trick would stand if the viewer played this card, and the worst that could come of it. */
export function previewOf(view: View, card: string): string | undefined {
  const outlook = view.previews[card];
  if (!outlook) return undefined;
  const last = view.trick.length === view.players - 1;
  return `${nameOf(outlook.card)} would win${last ? "" : " so far"}: ${effectOf(outlook)}.${worstOf(outlook)}`;
}
