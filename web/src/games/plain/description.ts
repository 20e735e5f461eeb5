import { counted, roll } from "../../parts/words";
import type { Passage } from "../client";
import { layoutOf, type Area, type View } from "./layout";

const linesOf = ({ facts, piles }: Area) => [
  ...Object.entries(facts).map(([title, fact]) => `${title}: ${fact}.`),
  ...piles.map(({ title, cards, face_down }) =>
    roll(title, [
      ...cards.map(({ name, note }) => (note ? `${name} (${note})` : name)),
      ...(face_down ? [`${counted(face_down, "card")} face down`] : []),
    ]),
  ),
];

export function describe(view: View, names: string[]): Passage[] {
  const { middle, seats, viewer } = layoutOf(view, names.length);
  return [
    { title: "The table", lines: linesOf(middle) },
    ...seats.map((area, seat) => ({ title: seat === viewer ? "You" : names[seat], lines: linesOf(area) })),
  ];
}
