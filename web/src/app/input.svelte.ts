/** What the player last used. A finger cannot hover, so it needs a second tap where a mouse needs none. */
export const input = $state({ kind: null as "mouse" | "touch" | "keys" | null });

/** Before anything has been used, the device is asked. */
export const byFinger = () => (input.kind ? input.kind === "touch" : matchMedia("(hover: none)").matches);

export function notePointer(event: PointerEvent) {
  input.kind = event.pointerType === "mouse" ? "mouse" : "touch";
}

export function noteKey() {
  input.kind = "keys";
}
