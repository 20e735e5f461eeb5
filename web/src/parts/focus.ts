/** Whether the focus has nowhere better to be than the prompt line, or is lost. */
export const isFocusIdle = (focused: Element | null) =>
  !focused?.isConnected || focused.matches("body, [data-prompt]");

/** Puts the focus on the first thing that can answer the question, or else on the prompt line. */
export function focusAnswer() {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  (find("[data-next]") ?? find("[data-typing]") ?? find("[data-lit]") ?? find("[data-prompt]"))?.focus({
    preventScroll: true,
  });
}

/** Up and Down take the focus round all that can answer, wherever on the table it lies. */
export function stepThroughAnswers(event: KeyboardEvent) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || document.activeElement?.matches("input, [data-scroller]")) return;
  event.preventDefault();
  const answers = [...document.querySelectorAll<HTMLElement>("[data-lit]")];
  const at = answers.indexOf(document.activeElement as HTMLElement);
  answers.at(at < 0 ? Math.min(0, step) : (at + step) % answers.length)?.focus();
}
