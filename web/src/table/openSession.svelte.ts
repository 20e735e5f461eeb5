import { on } from "svelte/events";
import { settings } from "../app/settings.svelte";
import { TableSession } from "./session.svelte";

/** A page that was hidden for this long may have been frozen, and its socket cut with no sign. */
const SLEEP_MS = 10_000;

/** A session that stays connected for as long as the calling component lives. */
export function openSession(id: string, token: string | null) {
  const session = new TableSession(id, token);
  const { socket } = session;
  let hiddenAt = Date.now();

  function wake() {
    socket.returning = !document.hidden && (socket.link === "lost" || Date.now() - hiddenAt > SLEEP_MS);
    if (document.hidden) hiddenAt = Date.now();
    else if (socket.returning) socket.revive();
  }

  // For every session, and not only the one in sight, so that a shared device has each seat's words at hand.
  $effect(() => {
    if (settings.text) socket.describe();
  });
  $effect(() => {
    socket.connect();
    return () => session.end();
  });
  $effect(() => on(window, "online", () => socket.revive()));
  $effect(() => on(document, "visibilitychange", wake));
  return session;
}
