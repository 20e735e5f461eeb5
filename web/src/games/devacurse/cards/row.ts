/** A card as its sheet has it. An event has no power or health. */
export interface Row {
  name: string;
  type: string;
  element: string;
  cost: string;
  power: string;
  health: string;
  skills: string;
  effect: string;
  /** A game-icons name. */
  art?: string;
  flavour?: string;
}

/** V11: `1+earth+earth` is the number 1 and two elements. */
export function costOf(row: Pick<Row, "cost">) {
  const parts = row.cost.split("+").filter(Boolean);
  const elements = parts.filter((part) => Number.isNaN(Number(part)));
  const number = parts.reduce((sum, part) => sum + (Number(part) || 0), 0);
  return { number, elements, total: number + elements.length };
}

export const skillsOf = (row: Row): string[] => row.skills.match(/[a-z-]+/g) ?? [];

export const fights = (row: Row) => row.type === "soldier" || row.type === "hero";

/** All that is printed but the name and the flavour, in sentences. */
export function wordsOf(row: Row) {
  const cost = row.type === "hero" ? `needs ${row.cost} prayers` : `costs ${row.cost}`;
  const strength = fights(row) ? `, power ${row.power}, health ${row.health}` : "";
  return `${[`${row.element} ${row.type}, ${cost}${strength}`, ...skillsOf(row)].join(", ")}. ${row.effect}`;
}
