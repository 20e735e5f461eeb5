import type { Beat, Flight, Sequel } from "../client";
import { less } from "../../parts/copies";
import { isArtifact, isHorde } from "./cards";
import type { Devil, GameEvent, Shown, View } from "./view";

/** How long each event stays up, if it has a sentence. */
const HOLDS: Record<string, number> = {
  "year-event": 2600,
  reinforcements: 3200,
  dominance: 2600,
  overlord: 2200,
  cast: 1600,
  counter: 1700,
  offer: 1600,
  leviathan: 1400,
  accept: 1100,
  alliance: 1000,
  force: 1000,
  seize: 1000,
  surrender: 1000,
  order: 900,
  table: 420,
  unopposed: 350,
  souls: 450,
  pass: 400,
  draft: 250,
  "loot-laid": 400,
  "loot-left": 300,
  shuffle: 0,
  end: 600,
};
const USUAL_HOLD = 620;
/** In place of sentences that are too long for the prompt line. The table shows the rest. */
const HEADLINES: Record<string, string> = {
  "year-event": "The Year Event is turned.",
  "loot-laid": "The loot is laid out.",
  reinforcements: "Reinforcements are flipped.",
  dominance: "Dominance is counted.",
  end: "The Oaths are shown.",
};
const STAMPS: Record<string, string> = { accept: "Accepted", decline: "Declined", haggle: "Haggled" };

function withDevil(view: View, seat: number, change: (devil: Devil) => Partial<Devil>): View {
  const devils = view.devils.map((devil, at) => (at === seat ? { ...devil, ...change(devil) } : devil));
  return { ...view, devils };
}

/** The tables as the scene leaves them, since only the server can count a force. */
function withTables(view: View, after: View): View {
  const devils = view.devils.map((devil, seat) => {
    const { table, force, hand, hand_size } = after.devils[seat];
    return { ...devil, table, force, hand, hand_size };
  });
  return { ...view, devils, ranking: after.ranking };
}

function changed(view: View, event: GameEvent, after: View): View {
  const { seat, card, amount } = event;
  switch (event.type) {
    case "year":
      return { ...after, event: null, loot: [], loot_soul: false, question: null, round: 0 };
    case "year-event":
      return { ...view, event: event.event };
    case "loot-laid":
      return { ...view, loot: event.cards, loot_soul: true, question: null };
    case "round":
      return { ...view, available: after.available, upcoming: after.upcoming, round: amount };
    case "souls":
      return withDevil(view, seat, ({ souls }) => ({ souls: souls + amount }));
    case "repay":
      return withDevil(view, seat, ({ souls, debt }) => ({ souls: souls - amount, debt: debt - amount }));
    case "influence":
    case "overlord":
      return withDevil(view, seat, ({ influence }) => ({ influence: influence + amount }));
    case "cast":
      return withDevil(view, seat, ({ hand }) => ({ hand: hand && less(hand, [card]) }));
    case "loot":
      return {
        ...withDevil(view, seat, () => ({ hand: after.devils[seat].hand })),
        loot: less(view.loot, [card]),
      };
    case "loot-left":
      return { ...view, loot: [], loot_soul: false };
    case "clear":
      return withDevil(view, seat, ({ table }) => ({
        table: less(table, event.cards),
        force: after.devils[seat].force,
      }));
    case "reinforcements":
      return withTables(view, after);
    case "dominance":
      return { ...withTables(view, after), ranking: event.ranking, ranked: true };
    case "order":
      return { ...view, order: event.order };
    default:
      return view;
  }
}

function shownBy(view: View, event: GameEvent): Shown | undefined {
  switch (event.type) {
    case "year-event":
      return { kind: "card", card: event.event };
    case "leviathan":
      return { kind: "card", card: "leviathan", seat: event.seat };
    case "cast":
      return { kind: "cast", cast: event };
    case "counter":
      return view.casting ? { kind: "cast", cast: view.casting, stamp: "Countered" } : view.shown;
    case "offer":
      return { kind: "offer", offer: event.offer };
    case "accept":
    case "decline":
    case "haggle":
      return view.offer ? { kind: "offer", offer: view.offer, stamp: STAMPS[event.type] } : undefined;
    case "reinforcements":
      return { kind: "flip", laid: event.laid };
    case "dominance":
      return { kind: "dominance" };
    case "year":
    case "loot-laid":
    case "round":
    case "turn":
      return undefined;
    default:
      return view.shown;
  }
}

function flightsOf(view: View, { type, seat, card, target }: GameEvent): Flight[] {
  const hand = seat === view.seat ? `hand-${card}` : `cards-${seat}`;
  const table = `table-${seat}-${card}`;
  const flight = {
    take: { from: [`available-${card}`], to: hand },
    buy: { from: [`upcoming-${card}`, `available-${card}`], to: hand },
    draw: { from: ["deck-deck"], to: hand },
    loot: { from: [`loot-${card}`], to: isArtifact(card) ? table : hand },
    table: { from: [hand], to: table },
    cast: { from: [hand], to: "spotlight" },
    seize: { from: [`table-${target}-${card}`], to: table },
    discard: { from: [isHorde(card ?? "") ? table : hand, table], to: "discards" },
  }[type];
  return flight ? [flight] : [];
}

function holdOf(view: View, event: GameEvent) {
  const mine = event.seat === view.seat;
  // An offer to the viewer is read in its dialog, and the viewer's own was just composed there.
  if (!event.text || (mine && ["draft", "haggle"].includes(event.type))) return 0;
  if (event.type === "offer" && event.offer.partner === view.seat) return 0;
  if (view.phase === "choose" && event.type === "draw") return 0;
  const hold = HOLDS[event.type] ?? USUAL_HOLD;
  if (mine && ["take", "buy", "draw", "table", "loot", "discard", "bid"].includes(event.type)) return 200;
  return mine && ["offer", "cast"].includes(event.type) ? hold / 2 : hold;
}

export function beat(view: View, event: GameEvent, sequel: Sequel<View>): Beat<View> {
  const hold = holdOf(view, event);
  const table = sequel.next ? sequel.view : changed(view, event, sequel.view);
  return {
    view: { ...table, shown: shownBy(view, event), actor: event.seat },
    hold,
    flights: flightsOf(view, event),
    say: hold > 0 && (HEADLINES[event.type] ?? true),
  };
}
