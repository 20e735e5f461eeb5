/** A row of a description as one line, since a screen reader reads a line more easily than a table. */
export function sentenceOf([name, ...cells]: string[], columns: string[] = []) {
  const facts = cells.flatMap((cell, at) => (cell ? [`${columns[at + 1] ?? ""} ${cell}`.trim()] : []));
  const closed = facts.map((fact) => (/[.!?]$/.test(fact) ? fact : `${fact}.`)).join(" ");
  return [name, closed].filter(Boolean).join(": ");
}
