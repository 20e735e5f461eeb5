import type { TableState } from "./types";

/** A socket's later frames hold only the fields, and the keys of the view, that changed. */
export function applyFrame(last: TableState, frame: Partial<TableState>): TableState {
  const view = frame.view ? { ...(last.view as object), ...frame.view } : last.view;
  return { ...last, events: [], talk: [], ...frame, view };
}

/** A whole state that keeps the last one's objects where they are equal, so that nothing is drawn again. */
export function reuseUnchanged(last: TableState | undefined, whole: TableState): TableState {
  const unchanged = Object.entries(last ?? {}).filter(
    ([field, value]) => JSON.stringify(value) === JSON.stringify(whole[field as keyof TableState]),
  );
  return { ...whole, ...Object.fromEntries(unchanged) };
}
