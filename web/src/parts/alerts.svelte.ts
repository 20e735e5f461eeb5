import type { Snippet } from "svelte";

/** News that cannot wait. A modal shuts out all that is behind it, so the foremost one shows the news itself. */
class Alerts {
  news = $state.raw<Snippet>();
  /** The ids of the open dialogs, foremost last. */
  dialogs = $state.raw<string[]>([]);
}

export const alerts = new Alerts();
