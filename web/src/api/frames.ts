import { applyChanges } from "./changes";
import type { TableState } from "./types";

/** A socket's later frames hold only what changed. The view's changes come as its keys, or with the events. */
export function applyFrame(last: TableState, frame: Partial<TableState>): TableState {
  const changes = frame.events?.flatMap((event) => event.changes ?? []);
  const view = frame.view ? { ...(last.view as object), ...frame.view } : applyChanges(last.view, changes);
  return { ...last, events: [], talk: [], ...frame, view };
}

/** A whole state that keeps the last one's objects where they are equal, so that nothing is drawn again. */
export function reuseUnchanged(last: TableState | undefined, whole: TableState): TableState {
  const unchanged = Object.entries(last ?? {}).filter(
    ([field, value]) => JSON.stringify(value) === JSON.stringify(whole[field as keyof TableState]),
  );
  return { ...whole, ...Object.fromEntries(unchanged) };
}
