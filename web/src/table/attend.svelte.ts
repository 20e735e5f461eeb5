import { on } from "svelte/events";
import { Sitting } from "./sitting.svelte";

/** A page that was hidden for this long may have been frozen, and its socket cut with no sign. */
const SLEEP_MS = 10_000;

/** A sitting that stays connected for as long as the calling component lives. */
export function attend(id: string, token: string | null) {
  const sitting = new Sitting(id, token);
  const { socket } = sitting;
  let hiddenAt = Date.now();

  function wake() {
    socket.returning = !document.hidden && (socket.link === "lost" || Date.now() - hiddenAt > SLEEP_MS);
    if (document.hidden) hiddenAt = Date.now();
    else if (socket.returning) socket.revive();
  }

  $effect(() => {
    socket.connect();
    return () => sitting.end();
  });
  $effect(() => on(window, "online", () => socket.revive()));
  $effect(() => on(document, "visibilitychange", wake));
  return sitting;
}
