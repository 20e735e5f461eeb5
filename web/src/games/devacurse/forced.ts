import type { Turn } from "../client";
import { costOf } from "./cards/row";
import { makesBlessing } from "./deeds";
import type { Side, View } from "./view";

/** Whether depleting and then sacrificing every prayer could make this much (V8, V9). */
function withinReach(view: View, side: Side, cost: string) {
  const yields = side.temple.flatMap((prayer) => {
    const kind = prayer.open ? view.cards[prayer.card!].element : "unaligned";
    return prayer.depleted ? [kind] : [kind, kind];
  });
  const means = [...side.blessings, ...yields];
  const { total, elements } = costOf({ cost });
  const count = (kinds: string[], kind: string) => kinds.filter((each) => each === kind).length;
  return total <= means.length && elements.every((kind) => count(elements, kind) <= count(means, kind));
}

/** The costs that are all that stands in the way of a call or an ability. */
function unmetCosts(view: View, side: Side) {
  const calling = view.question?.kind === "calling";
  const closed = side.temple.filter((prayer) => !prayer.open && !prayer.depleted);
  const calls = [...side.hand!, ...closed.map((prayer) => prayer.card!)]
    .map((card) => view.cards[card])
    .filter(({ type }) => type === "flash" || (calling && type !== "hero"));
  const users = calling ? [...side.battlefield, ...side.arena, ...side.inventions] : [];
  const abilities = users
    .filter((piece) => !piece.used)
    .flatMap((piece) => view.cards[piece.card!].effect.toLowerCase().match(/(?<=\bpay )[^:]+(?=:)/) ?? []);
  return [...calls.map(({ cost }) => cost), ...abilities.map((cost) => cost.replaceAll(" ", ""))];
}

/** Pass or done, when all else is making blessings that could buy nothing. */
export function forced(view: View, { moves }: Turn) {
  const [move, ...others] = moves.filter((each) => !makesBlessing(each));
  if (others.length || (move !== "pass" && move !== "done")) return;
  const side = view.sides[view.seat!];
  return unmetCosts(view, side).some((cost) => withinReach(view, side, cost)) ? undefined : move;
}
