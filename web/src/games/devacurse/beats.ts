import type { Beat, Sequel } from "../client";
import { fights, skillsOf } from "./cards/row";
import { spotOf, wholeOf } from "./deeds";
import { findPiece, piecesOf, ZONES, type GameEvent, type Piece, type Side, type View } from "./view";

interface Scene {
  /** A copy, to be changed. */
  view: View;
  side: Side;
  /** The piece that the event names. */
  piece: Piece;
  event: GameEvent;
  amount: number;
  /** The viewer did it, and so needs no time to read it. */
  own: boolean;
  /** The view that the events lead to. */
  after: View;
}

type Act = (scene: Scene) => Omit<Beat<View>, "view">;

function without<T>(items: T[], item: T) {
  const place = items.indexOf(item);
  return place < 0 ? items : items.toSpliced(place, 1);
}

function addToHand(side: Side, cards: string[], count = cards.length) {
  side.hand &&= [...side.hand, ...cards].sort();
  side.hand_size += count;
}

/** Gives the spots from which the card sets out. */
function takeFromHand({ view, side, event }: Scene) {
  side.hand &&= without(side.hand, event.card!);
  side.hand_size--;
  const near = event.seat === (view.seat ?? 0);
  return [...(near ? [`hand-${event.card}-0`] : []), `held-${event.seat}`];
}

function takeFromPlay({ view, side, piece, event }: Scene) {
  side[ZONES[event.row!]] = without(side[ZONES[event.row!]], piece);
  view.gone = [...(view.gone ?? []), piece];
}

function putInPlay({ view, side, event }: Scene) {
  const piece: Piece = { id: event.id!, card: event.card ?? null, depleted: false, poisoned: false };
  const row = view.cards[event.card ?? ""];
  if (event.row === "prayer") piece.open = event.why === "open";
  else if (fights(row))
    Object.assign(piece, { power: +row.power, health: +row.health, damage: 0, skills: skillsOf(row) });
  side[ZONES[event.row!]].push(piece);
}

const marks =
  (change: (scene: Scene) => Partial<Piece>, hold = 750): Act =>
  (scene) => {
    Object.assign(scene.piece, change(scene));
    return { hold, say: true };
  };

const defends: Act = ({ view, piece, after }) => {
  if (view.fight) view.fight.defender = piece.id;
  piece.depleted = findPiece(after, piece.id)?.depleted ?? piece.depleted;
  return { hold: 1000, say: true };
};

const ACTS: Record<string, Act> = {
  spiral({ view, event, amount, after }) {
    Object.assign(view, { spiral: amount, order: event.seat < 0 ? null : event.seat, loop: "draw" });
    view.fight = view.question = null;
    for (const side of view.sides) {
      Object.assign(side, { blessings: [], guardian: null });
      for (const piece of piecesOf(side)) Object.assign(piece, findPiece(after, piece.id));
    }
    return { hold: 700, say: true };
  },
  construction({ view, event }) {
    Object.assign(view, { loop: "construction", order: event.seat, question: null });
    return { hold: 500, say: true };
  },
  combat({ view }) {
    Object.assign(view, { loop: "combat", question: null });
    return { hold: 400, say: true };
  },
  draw({ side, event, amount }) {
    addToHand(side, event.cards ?? [], amount);
    side.universe_size -= amount;
    return { hold: event.cards ? 550 : 150, say: Boolean(event.cards) };
  },
  redraw({ side }) {
    Object.assign(side, { universe_size: side.universe_size + side.hand_size, hand_size: 0 });
    side.hand &&= [];
    return { hold: 600, say: true };
  },
  discard(scene) {
    const { side, event } = scene;
    side.cenotaph.push(event.card!);
    side.answers &&= without(side.answers, `discard ${event.card}`);
    return { hold: 600, say: true, flights: [{ from: takeFromHand(scene), to: `cenotaph-${event.seat}` }] };
  },
  pray(scene) {
    putInPlay(scene);
    const flights = [{ from: takeFromHand(scene), to: wholeOf(scene.event.id) }];
    return { hold: scene.own ? 450 : 750, say: true, flights };
  },
  unveil({ view, piece, event }) {
    Object.assign(piece, { card: event.card, open: true });
    view.unveiled = piece.id;
    return { hold: 700, say: true };
  },
  pay({ side, event, after }) {
    for (const prayer of side.temple) prayer.depleted ||= event.prayers!.includes(prayer.id);
    side.blessings = side.blessings.filter((kind) => after.sides[event.seat].blessings.includes(kind));
    return { hold: 200 };
  },
  call(scene) {
    const { view, side, event, own } = scene;
    const from = view.unveiled ? [spotOf(view.unveiled)] : takeFromHand(scene);
    side.temple = side.temple.filter(({ id }) => id !== view.unveiled);
    view.unveiled = undefined;
    if (event.id) putInPlay(scene);
    else side.cenotaph.push(event.card!);
    const hold = own ? 600 : view.cards[event.card!].effect ? 1900 : 1200;
    return { hold, say: true, flights: [{ from, to: event.id ? wholeOf(event.id) : "spotlight" }] };
  },
  ability: () => ({ hold: 1000, say: true }),
  bless({ side, event, amount }) {
    side.blessings.push(...Array<string>(amount).fill(event.why!));
    return { hold: 300, say: true };
  },
  bury(scene) {
    const { side, event } = scene;
    takeFromPlay(scene);
    side.cenotaph.push(event.card!);
    return { hold: 800, say: true, flights: [{ from: [spotOf(event.id)], to: `cenotaph-${event.seat}` }] };
  },
  return(scene) {
    const { side, piece, event } = scene;
    takeFromPlay(scene);
    addToHand(side, piece.card ? [piece.card] : [], 1);
    return { hold: 800, say: true, flights: [{ from: [spotOf(event.id)], to: `held-${event.seat}` }] };
  },
  recover({ side, event }) {
    side.cenotaph = without(side.cenotaph, event.card!);
    addToHand(side, [event.card!]);
    return { hold: 800, say: true };
  },
  guard({ side, piece }) {
    side.guardian = piece.id;
    return { hold: 650, say: true };
  },
  attack({ view, piece }) {
    view.fight = { attacker: piece.id, defender: null };
    piece.depleted = true;
    return { hold: 700, say: true };
  },
  block: defends,
  intercept: defends,
  life({ side, amount }) {
    side.life += amount;
    return { hold: 900, say: true };
  },
  deplete: marks(() => ({ depleted: true }), 350),
  prompt: marks(() => ({ depleted: false })),
  poison: marks(() => ({ depleted: true, poisoned: true })),
  damage: marks(({ piece, amount }) => ({ damage: piece.damage! + amount }), 900),
  heal: marks(({ piece, amount }) => ({ damage: piece.damage! - amount })),
  boost: marks(({ piece, event }) => ({
    power: Math.max(0, piece.power! + event.power!),
    health: piece.health! + event.health!,
    skills: [...new Set([...piece.skills!, ...event.skills!])],
  })),
  end: () => ({ hold: 1000, say: true }),
};

export function beat(shown: View, event: GameEvent, sequel: Sequel<View>): Beat<View> {
  const act = ACTS[event.type];
  if (!act) return { view: shown, hold: 0 };
  const { sides, fight } = structuredClone({ sides: shown.sides, fight: shown.fight });
  const view: View = { ...shown, sides, fight, moment: event };
  const timing = act({
    view,
    side: sides[event.seat],
    piece: findPiece(view, event.id)!,
    event,
    amount: event.amount ?? 0,
    own: event.seat === view.seat,
    after: sequel.view,
  });
  return { view, ...timing };
}
