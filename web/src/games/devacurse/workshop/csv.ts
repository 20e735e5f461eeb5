import type { Row } from "../cards/row";

/** A spreadsheet would run a cell that starts so, even a quoted one. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

const cell = (text = "") => `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;

/** The byte order mark makes Excel read it as UTF-8. */
export function csvOf(rows: Row[]) {
  const columns = [...new Set(rows.flatMap(Object.keys))] as (keyof Row & string)[];
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  return `\ufeff${lines.map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}
