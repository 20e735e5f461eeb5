/** Whether the focus has nowhere better to be than the prompt line, or is lost. */
export const isAdrift = (focused: Element | null) =>
  !focused?.isConnected || focused.matches("body, [data-prompt]");

/** Puts the focus on the first thing that can answer the question, or else on the prompt line. */
export function focusAnswer() {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  (find("[data-lit]") ?? find("[data-prompt]"))?.focus({ preventScroll: true });
}
