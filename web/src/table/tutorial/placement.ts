/** Where a lesson's card goes: as near as it can to its subject, and over nothing that is needed. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const MARGIN = 8;
const GAP = 16;
const STEP = 12;
/** How many pixels farther away it is worth going, to uncover one square pixel. */
const PRICE_OF_COVERING = 0.5;
/** The same, for a thing that is only worth seeing. */
const PRICE_OF_CROWDING = 0.01;

/** The least box that holds them all. */
export function around(elements: Element[]): Box | undefined {
  const boxes = elements.map((element) => element.getBoundingClientRect()).filter(({ width }) => width);
  if (!boxes.length) return undefined;
  const [x, y] = [Math.min(...boxes.map(({ left }) => left)), Math.min(...boxes.map(({ top }) => top))];
  const [right, bottom] = [
    Math.max(...boxes.map(({ right }) => right)),
    Math.max(...boxes.map(({ bottom }) => bottom)),
  ];
  return { x, y, width: right - x, height: bottom - y };
}

/** How far two stretches overlap. It is negative if they are apart. */
const shared = (start: number, length: number, otherStart: number, otherLength: number) =>
  Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart);

const overlaps = (one: Box, other: Box) => [
  shared(one.x, one.width, other.x, other.width) + GAP,
  shared(one.y, one.height, other.y, other.height) + GAP,
];

function stops(room: number, size: number) {
  const last = Math.max(MARGIN, room - size - MARGIN);
  return [...Array.from({ length: (last - MARGIN) / STEP + 1 }, (_, step) => MARGIN + step * STEP), last];
}

export function place(width: number, height: number, subject: Box, needed: Box[], others: Box[]) {
  const priced = [
    ...[subject, ...needed].map((box) => ({ box, price: PRICE_OF_COVERING })),
    ...others.map((box) => ({ box, price: PRICE_OF_CROWDING })),
  ];
  let best = { x: MARGIN, y: MARGIN, cost: Infinity };
  for (const y of stops(innerHeight, height)) {
    for (const x of stops(innerWidth, width)) {
      const across = x + width / 2 - (subject.x + subject.width / 2);
      let cost = Math.hypot(across, y + height / 2 - (subject.y + subject.height / 2));
      for (const { box, price } of priced) {
        const [wide, high] = overlaps({ x, y, width, height }, box);
        if (wide > 0 && high > 0) cost += wide * high * price;
      }
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return best;
}
