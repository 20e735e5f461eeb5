/** What the player last used. A finger cannot hover, so it needs a second tap where a mouse needs none. */
export const input = $state({ kind: null as "mouse" | "touch" | "keys" | null });

export function notePointer(event: PointerEvent) {
  input.kind = event.pointerType === "mouse" ? "mouse" : "touch";
}

export function noteKey() {
  input.kind = "keys";
}
