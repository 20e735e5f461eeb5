import type { CardRow } from "../schema";

export type Row = CardRow;

/** V11: `1+earth+earth` is the number 1 and two elements. */
export function costOf(row: Pick<Row, "cost">) {
  const parts = row.cost.split("+").filter(Boolean);
  const elements = parts.filter((part) => Number.isNaN(Number(part)));
  const number = parts.reduce((sum, part) => sum + (Number(part) || 0), 0);
  return { number, elements, total: number + elements.length };
}

export const skillsOf = (row: Row): string[] => row.skills.match(/[a-z-]+/g) ?? [];

export const hasNumbers = (row: Row) => row.power !== "";

/** All that is printed but the name and the flavour, in sentences. */
export function wordsOf(row: Row) {
  const cost = row.type === "hero" ? `needs ${row.cost} prayers` : `costs ${row.cost}`;
  const numbers = hasNumbers(row) ? `, power ${row.power}, health ${row.health}` : "";
  return `${[`${row.element} ${row.type}, ${cost}${numbers}`, ...skillsOf(row)].join(", ")}. ${row.effect}`;
}
