import { capital, counted, roll } from "../../parts/words";
import type { Passage } from "../client";
import { wordsOf } from "./cards/row";
import { laidThings, targetOf, spotOf } from "./deeds";
import { labelOf, previewWords } from "./telling";
import { nameOf, piecesOf, ZONES, type Kind, type View } from "./view";

const KINDS = Object.keys(ZONES) as Kind[];

function sidePassages(view: View, seat: number, whose: string): Passage[] {
  const side = view.sides[seat];
  const named = (cards: string[]) => cards.map((card) => view.cards[card].name);
  const inPlay = KINDS.flatMap((kind) =>
    laidThings(view, { moves: [], refusals: {} }, seat, kind).map((thing, place) => {
      // An open prayer can never be called, so only what its sacrifice does is worth reading.
      const effect = thing.card ? view.cards[thing.card].effect : "";
      const text = thing.piece?.open ? (effect.match(/When sacrificed.*/)?.[0] ?? "") : effect;
      return `${capital(kind)}${kind === "hero" ? "" : ` ${place}`}: ${labelOf(view, thing)}. ${text}`;
    }),
  );
  const counts = `${side.life} life, ${counted(side.hand_size, "card")} in hand, ${side.universe_size} in the universe.`;
  const standing = [
    `${counts}${view.order === seat ? " Has order." : ""}`,
    ...(side.blessings.length ? [roll("Blessings", side.blessings)] : []),
    ...(!side.hand && side.hand_shown.length ? [roll("Known to hold", named(side.hand_shown))] : []),
    ...inPlay,
    roll("Cenotaph", named(side.cenotaph)),
  ];
  const held = side.hand?.map((card) => `${view.cards[card].name}: ${wordsOf(view.cards[card])}`);
  return [
    ...(held?.length ? [{ title: `${whose} hand`, lines: held }] : []),
    { title: `${whose} side`, lines: standing },
  ];
}

export function describe(view: View, names: string[]): Passage[] {
  const near = view.seat ?? 0;
  return [near, 1 - near].flatMap((seat) =>
    sidePassages(view, seat, seat === view.seat ? "Your" : `${names[seat]}'s`),
  );
}

export function gloss(view: View, move: string) {
  const asked = { moves: [move], refusals: {} };
  const used = KINDS.flatMap((kind) => laidThings(view, asked, view.seat!, kind)).find(
    ({ deeds }) => deeds.length,
  );
  const spot = targetOf(view, move);
  const target = view.sides.flatMap(piecesOf).find(({ id }) => spotOf(id) === spot);
  const preview = view.previews[move];
  return [
    used && `${nameOf(view, used.piece)}.`,
    target && `At ${nameOf(view, target)}.`,
    preview && previewWords(view, preview, used?.piece),
  ]
    .filter(Boolean)
    .join(" ");
}
