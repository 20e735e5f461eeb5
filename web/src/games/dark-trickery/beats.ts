import type { Beat } from "../client";
import type { GameEvent, GateState, Suit, View } from "./view";

const replaced = <T>(list: T[], at: number, item: T) => list.map((old, index) => (index === at ? item : old));

function withGate(view: View, suit: Suit, change: Partial<GateState>): View {
  return { ...view, gates: { ...view.gates, [suit]: { ...view.gates[suit], ...change } } };
}

const swept = (view: View): View => ({ ...view, trick: [], taken: undefined, winning: null });

function play(view: View, seat: number, card: string): Beat<View> {
  return {
    view: {
      ...view,
      hands: replaced(view.hands, seat, view.hands[seat]?.filter((held) => held !== card) ?? null),
      hand_sizes: replaced(view.hand_sizes, seat, view.hand_sizes[seat] - 1),
      trick: [...view.trick, { seat, card }],
      played: [...view.played, card],
      previews: {},
    },
    flights: [{ from: [`hand-${card}`, `seat-${seat}`], to: `trick-${card}` }],
    hold: 430,
  };
}

function placeCube(view: View, gate: Suit, source: Suit | null, knowledge: number): Beat<View> {
  const held = source ? view.gates[source].knowledge : view.loose;
  const lifted = source ? withGate(view, source, { knowledge: held - 1 }) : { ...view, loose: held - 1 };
  return {
    view: { ...withGate(lifted, gate, { knowledge }), owed: null, stirring: undefined },
    flights: [{ from: [`cube-${source ?? "loose"}-${held - 1}`], to: `cube-${gate}-${knowledge - 1}` }],
    hold: 850,
    say: true,
  };
}

function closeGate(view: View, gate: Suit, cubes: number): Beat<View> {
  const closed = withGate(view, gate, { closed: true, tracker: 0, knowledge: 0 });
  return {
    view: { ...closed, loose: cubes, cubes, stirring: gate },
    flights: Array.from({ length: cubes }, (_, cube) => ({
      from: [`cube-${gate}-${cube}`, `cube-${gate}-0`],
      to: `cube-loose-${cube}`,
    })),
    hold: 1700,
    say: true,
  };
}

export function beat(view: View, event: GameEvent): Beat<View> {
  switch (event.type) {
    case "play":
      return play(view, event.seat, event.card);
    case "rising":
      return { view: { ...view, rising: event.suit }, hold: 1000, say: true };
    case "elder":
      return { view: { ...view, elder: event.number }, hold: 1000, say: true };
    case "trick":
      return { view: { ...view, winning: null, taken: event, leader: event.seat }, hold: 1200, say: true };
    case "tracker": {
      const table = event.cause === "rising" ? swept(view) : view;
      const moved = { ...withGate(table, event.gate, { tracker: event.now }), stirring: event.gate };
      return { view: moved, hold: event.cause === "rising" ? 1900 : 800, say: true };
    }
    case "cube":
      return placeCube(view, event.gate, event.source, event.knowledge);
    case "close":
      return closeGate(view, event.gate, event.cubes);
    case "cull": {
      const cullable = view.cullable.filter((card) => card !== event.card);
      return { view: { ...view, cullable, culled: [...view.culled, event.card] }, hold: 400, say: true };
    }
    case "leave":
    case "done":
      return { view: { ...view, owed: null, cullable: [] }, hold: 600, say: true };
    case "deal": {
      const fresh = { round: event.round, leader: event.leader, trick_number: 1, played: [], cullable: [] };
      const voids = view.voids.map(() => []);
      return {
        view: { ...swept(view), ...fresh, voids, phase: "play", stirring: undefined },
        hold: 700,
        say: true,
      };
    }
    case "hand":
      return { view: { ...view, hands: replaced(view.hands, event.seat, event.cards) }, hold: 150 };
    case "end":
      return { view: { ...view, result: event, stirring: event.gate }, hold: 2000, say: true };
  }
}
