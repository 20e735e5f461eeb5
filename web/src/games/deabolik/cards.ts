import candle from "emblem:candle-flame";
import gem from "emblem:cut-diamond";
import bolt from "emblem:focused-lightning";
import hourglass from "emblem:sands-of-time";
import seal from "emblem:wax-seal";
import type { Glossary } from "../../api/types";
import type { Face } from "../../parts/face";
import { capital } from "../../parts/words";
import { TINTS } from "./portraits";
import { EMBLEMS } from "./emblems";

export const HORDES = [6, 7, 8, 9, 10].map((number) => `horde-${number}`);
/** Youngest first. */
export const DEVILS = ["lilith", "belial", "mammon", "baalzebub", "mephistopheles", "asmodeus"];
const AGES = ["I", "II", "III", "IV", "V", "VI"];

const KINDS: Record<string, Partial<Face>> = {
  Artifact: { tint: "#e8bd62", pip: gem, gilded: true },
  Event: { tint: "#ff6d5e", pip: bolt },
  Ritual: { tint: "#c08bff", pip: candle },
  "Sticky Ritual": { tint: "#c08bff", pip: candle },
  "Year Event": { tint: "#ff9a45", pip: hourglass, gilded: true },
};

/** Things that are drawn as cards, but are not in the glossary. */
const TOKENS: Record<string, Partial<Face>> = {
  soul: { text: "Souls buy Hordes, pay bids and sweeten bargains." },
  deck: { name: "Horde deck", text: "A Horde from the deck is seen by you alone." },
};

let glossary: Glossary = {};

export function learn(entries: Glossary) {
  glossary = entries;
}

export const isHorde = (card: string) => card.startsWith("horde-");
export const isOath = (card: string) => card.startsWith("oath-");
export const titleOf = (card: string) => glossary[card]?.title ?? capital(card.replaceAll("-", " "));
export const shortTitleOf = (devil: string) => (devil === "mephistopheles" ? "Mephisto" : titleOf(devil));
export const textOf = (card: string) => glossary[card]?.text ?? "";

export function faceOf(card: string): Face {
  const subject = card.replace("oath-", "");
  const kind = glossary[card]?.kind;
  const face = { name: titleOf(card), emblem: EMBLEMS[subject], tint: TINTS[subject], text: textOf(card) };
  if (isHorde(card)) return { ...face, index: card.replace("horde-", "") };
  if (isOath(card)) return { ...face, pip: seal, caption: `Oath of ${shortTitleOf(subject)}` };
  if (DEVILS.includes(card)) return { ...face, index: AGES[DEVILS.indexOf(card)], gilded: true };
  // A card with no emblem of its own shows that of its kind.
  const emblem = face.emblem ?? KINDS[kind]?.pip;
  return { ...face, emblem, text: `${kind}. ${face.text}`, ...KINDS[kind], ...TOKENS[card] };
}
