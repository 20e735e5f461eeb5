/** From what a person types at the text table to the move that they mean. */
import type { OfferedMove } from "../api/types";

const wordsOf = (text: string) => text.toLowerCase().match(/[^\s-]+/g) ?? [];

export const hasSameWords = (one: string, other: string) => `${wordsOf(one)}` === `${wordsOf(other)}`;

/** The moves that have a word beginning with each typed word. A number must be typed in full. */
export function movesFitting(typed: string, moves: OfferedMove[]) {
  return moves.filter(({ text }) => {
    let left: string[] = wordsOf(text);
    return wordsOf(typed).every((part) => {
      const at = left.findIndex((word) => (/^\d+$/.test(part) ? word === part : word.startsWith(part)));
      left = left.toSpliced(at, 1);
      return at >= 0;
    });
  });
}

/** The legal move that was meant, or else what to tell the person. */
export function moveMeant(typed: string, offered: OfferedMove[]): OfferedMove | string {
  if (!wordsOf(typed).length) return "";
  if (!offered.length) return "Nothing is asked of you just now.";
  const fitting = movesFitting(typed, offered);
  const legal = fitting.filter((move) => !move.refusal);
  const exact = fitting.find((move) => hasSameWords(move.text, typed));
  if (!exact && legal.length > 1) return `${legal.length} moves fit, such as "${legal[0].text}". Type more.`;
  const move = exact ?? legal[0] ?? fitting[0];
  if (move) return move.refusal ?? move;
  return `No move fits "${typed}". One of yours is "${offered.find((each) => !each.refusal)?.text}".`;
}
