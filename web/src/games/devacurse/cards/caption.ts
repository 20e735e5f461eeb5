import { capital } from "../../../parts/words";
import type { Thing } from "../deeds";
import { statesOf } from "../telling";
import type { View } from "../view";
import { skillsOf } from "./row";

/** A picked card's name, and its skills, state and effect in a line. */
export function captionOf(view: View, { card, piece }: Pick<Thing, "card" | "piece">) {
  const row = view.cards[card ?? ""];
  const traits = [...(piece?.skills ?? (row ? skillsOf(row) : [])), ...(piece ? statesOf(view, piece) : [])];
  const sentences = [traits.length ? `${capital(traits.join(", "))}.` : "", row?.effect ?? ""];
  return { name: row?.name ?? "A closed prayer", text: sentences.join(" ") };
}
