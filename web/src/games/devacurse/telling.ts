import { capital, counted } from "../../parts/words";
import { wordsOf } from "./cards/row";
import type { Thing } from "./deeds";
import { findPiece, nameOf, type Piece, type Preview, type View } from "./view";

/** The two cards of the fight that a preview is about. `piece` is the one that would be used. */
export function fightersOf(view: View, piece?: Piece) {
  const { fight } = view;
  if (fight) return [findPiece(view, fight.attacker), findPiece(view, fight.defender) ?? piece];
  return [piece, findPiece(view, view.sides[1 - view.seat!].guardian)];
}

function lifeWords(view: View, life: number[] = []) {
  return life.flatMap((change, seat) => {
    const [who, s] = seat === view.seat ? ["You", ""] : ["Your rival", "s"];
    return change ? [`${who} ${change > 0 ? "gain" : "lose"}${s} ${Math.abs(change)} life.`] : [];
  });
}

function paymentWords(view: View, pays: number[]) {
  if (!pays.length) return "It depletes no prayer.";
  const kinds = pays
    .map((id) => findPiece(view, id))
    .map((prayer) => (prayer?.open ? view.cards[prayer.card!].element : "closed"));
  return `Paying depletes ${counted(pays.length, "prayer")}: ${kinds.join(", ")}.`;
}

function attackWords(view: View, { fight, life }: Preview, piece?: Piece) {
  if (!fight) return lifeWords(view, life);
  const [attacker, defender] = fightersOf(view, piece).map((fighter) => nameOf(view, fighter));
  const fate = (falls: boolean, damage: number) =>
    falls ? "falls" : damage > 0 ? `takes ${damage} and stands` : "is unhurt";
  const blows = [
    `${attacker} ${fate(fight.attacker_falls, fight.attacker_damage)}.`,
    `${defender} ${fate(fight.defender_falls, fight.defender_damage)}.`,
  ];
  return [...blows, ...lifeWords(view, fight.life)];
}

export function previewWords(view: View, preview: Preview, piece?: Piece) {
  if (preview.pays) return paymentWords(view, preview.pays);
  const told = attackWords(view, preview, piece);
  return [
    preview.varies && "At worst:",
    ...(told.length ? told : ["No life is lost."]),
    preview.loses && "You lose the duel.",
    preview.answerable && "Your rival may yet change that.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** What using a thing would do, or why it cannot be used. */
export function outlookOf(view: View, { card, piece, deeds, refusal }: Thing) {
  const [deed] = deeds;
  if (!deed || (deed.blessing && refusal)) return refusal;
  if (deed.move.startsWith("pray"))
    return `Open, it gives ${view.cards[card!].element}. Closed, it gives no element, but can still be called.`;
  if (deed.blessing)
    return piece?.depleted
      ? "Sacrifice it to the cenotaph for one more blessing (V9)."
      : "Calling pays for itself, but you may deplete it by hand (V8).";
  if (deed.move.startsWith("guard"))
    return "A guardian meets the enemy hero, and neither attacks nor blocks.";
  const preview = view.previews[deed.move];
  return preview ? previewWords(view, preview, piece) : "";
}

/** How a piece stands, beyond what is printed on it. */
export function statesOf(view: View, piece: Piece) {
  const states = [
    view.fight?.attacker === piece.id && "attacking",
    view.fight?.defender === piece.id && "defending",
    view.sides.some((side) => side.guardian === piece.id) && "guardian",
    piece.depleted && "depleted",
    piece.poisoned && "poisoned",
    piece.damage && `${piece.damage} damage taken`,
    piece.used && "ability used",
    piece.just_called && piece.skills && "called in this spiral",
  ];
  return states.filter((state) => typeof state === "string");
}

/** A thing's name for a screen reader. */
export function labelOf(view: View, { card, piece }: Thing) {
  if (!piece) return view.cards[card!].name;
  const what = [];
  if (piece.skills)
    what.push(`power ${piece.power}, health ${piece.health! - piece.damage!}`, ...piece.skills);
  if (piece.open) what.push(`open ${view.cards[card!].element} prayer`);
  if (piece.open === false && card) what.push("closed prayer");
  return [nameOf(view, piece), ...what, ...statesOf(view, piece)].join(", ");
}

export const textOf = (view: View, { card }: Thing) =>
  card ? capital(wordsOf(view.cards[card])) : "Only its owner knows which card it is (V13).";
