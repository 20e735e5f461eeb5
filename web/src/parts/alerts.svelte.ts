import type { Snippet } from "svelte";

/** Urgent banners. A modal makes everything behind it inert, so the topmost dialog shows them itself. */
class Alerts {
  banners = $state.raw<Snippet>();
  /** The ids of the open dialogs, foremost last. */
  dialogs = $state.raw<string[]>([]);
}

export const alerts = new Alerts();
