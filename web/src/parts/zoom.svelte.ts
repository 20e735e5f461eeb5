import type { Attachment } from "svelte/attachments";
import { input } from "../app/input.svelte";
import type { Face } from "./face";

const HOVER_MS = 300;
const LONG_PRESS_MS = 450;

/** The one card that is shown enlarged. */
export const zoom = $state({ shown: null as { face: Face; owner: Element } | null });

/** Enlarges a card while its element is hovered, focused from the keyboard or long-pressed. */
export function enlarges(face: () => Face): Attachment<HTMLElement> {
  return (owner) => {
    let timer: number;
    let pressed = false;
    const listening = new AbortController();
    const on = <K extends keyof HTMLElementEventMap>(type: K, act: (event: HTMLElementEventMap[K]) => void) =>
      owner.addEventListener(type, act, { signal: listening.signal, capture: type === "click" });

    const show = () => (zoom.shown = { face: face(), owner });
    function hide() {
      clearTimeout(timer);
      if (zoom.shown?.owner === owner) zoom.shown = null;
    }

    on("pointerenter", ({ pointerType }) => {
      if (pointerType === "mouse") timer = window.setTimeout(show, HOVER_MS);
    });
    on("pointerdown", ({ pointerType }) => {
      pressed = false;
      if (pointerType === "mouse") return;
      timer = window.setTimeout(() => {
        pressed = true;
        show();
      }, LONG_PRESS_MS);
    });
    // Lifting the finger after a long press must not play the card.
    on("click", (event) => pressed && input.kind === "touch" && event.stopPropagation());
    on("contextmenu", (event) => input.kind === "touch" && event.preventDefault());
    on("focus", () => input.kind === "keys" && show());
    on("pointerleave", hide);
    // Svelte forbids a change of state while it removes an element, and a removal blurs it.
    on("blur", () => queueMicrotask(hide));

    return () => {
      listening.abort();
      queueMicrotask(hide);
    };
  };
}
