/**
 * A double tap acts once. Its second half would press whatever the first half put under the finger, so it is
 * dropped here, before any control sees it. A double click, and Enter or Space twice, are treated alike.
 * So is a press that was meant for a question which has just answered itself.
 *
 * A control that is meant to be pressed again and again, such as a stepper, has `data-repeat`.
 */

/** The longest time from one press ending to the next beginning. Android counts up to 300 ms as a double tap. */
const GAP_MS = 350;
/** About how long it takes to see a change and hold back a press. */
const REACTION_MS = 500;
/** About a fingertip. */
const RADIUS_PX = 40;

interface Press {
  /** A key press has no point. */
  point?: { x: number; y: number };
  target: Element;
}

/** The press that is under way, and whether it is to be dropped. */
let current: (Press & { dropped: boolean }) | undefined;
/** The last press that acted, and when. */
let last: (Press & { at: number }) | undefined;

let automaticAt = -Infinity;

/** The table has made a move for the player. The time is read from an event, as a press's is. */
export function noteAutomaticMove() {
  automaticAt = new Event("").timeStamp;
}

const samePlace = ({ point: a }: Press, { point: b }: Press) =>
  a && b ? Math.hypot(a.x - b.x, a.y - b.y) <= RADIUS_PX : a === b;

function repeats({ target }: Press, earlier: Press) {
  const control = target.closest("[data-repeat]");
  return control !== null && control.contains(earlier.target);
}

function begin(press: Press, at: number, held = false) {
  const second = !!last && (held || at - last.at < GAP_MS) && samePlace(press, last) && !repeats(press, last);
  const late = at - automaticAt < REACTION_MS && press.target.closest("[data-lit]") !== null;
  current = { ...press, dropped: second || late };
}

function onPointerDown({ clientX: x, clientY: y, target, timeStamp }: PointerEvent) {
  begin({ point: { x, y }, target: target as Element }, timeStamp);
}

function onKeyDown({ key, repeat, target, timeStamp }: KeyboardEvent) {
  if (key === "Enter" || key === " ") begin({ target: target as Element }, timeStamp, repeat);
  else current = last = undefined;
}

/** This event moves the focus and opens a list. On the same element it selects a word, which is left alone. */
function onMouseDown(event: MouseEvent) {
  if (current?.dropped && current.target !== last?.target) event.preventDefault();
}

function onClick(event: MouseEvent) {
  if (current?.dropped) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (current) last = { ...current, at: event.timeStamp };
  // A click that follows no press comes from a label, a script or a screen reader.
  current = undefined;
}

export function guardDoubleTaps() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointercancel", () => (current = undefined), true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
}
