import type { Move } from "../../../src/games/devacurse/actions";
import type {
  CardRow,
  FighterView,
  MoveParts,
  PrayerView,
  SideView,
  View,
} from "../../../src/games/devacurse/schema";

const row = (name: string, effect = ""): CardRow => ({
  ...{ name, effect, type: "soldier", element: "fire" },
  ...{ cost: "1", power: "2", health: "3", skills: "swift" },
});

export const fighter = (id: number, more: Partial<FighterView> = {}): FighterView => ({
  ...{ id, card: "page", depleted: false, poisoned: false, just_called: false, used: false },
  ...{ power: 2, health: 3, damage: 0, skills: [], boost: { power: 0, health: 0, skills: [] } },
  ...more,
});

export const prayer = (id: number, more: Partial<PrayerView> = {}): PrayerView => ({
  ...{ id, card: "page", depleted: false, poisoned: false, open: true, when_sacrificed: "" },
  ...more,
});

const side = (more: Partial<SideView>): SideView => ({
  ...{ life: 20, deck: [], main_element: "fire", universe_size: 9, cenotaph: [], blessings: [], deeds: 0 },
  ...{ hand: null, hand_size: more.hand?.length ?? 0, hand_shown: [], answers: null, discarding: [] },
  ...{
    hand_seen: [],
    costs: {},
    looking_at: null,
    being_called: [],
    banished: [],
    prevention: 0,
    discount: 0,
  },
  ...{ temple: [], battlefield: [], arena: [], inventions: [], guardian: null },
  ...more,
});

/** Seat 0's view. */
export const view = (
  own: Partial<SideView> = {},
  rival: Partial<SideView> = {},
  more: Partial<View> = {},
): View => ({
  ...{ game: "devacurse", seat: 0, players: 2, spiral: 2, order: 0, loop: "combat", rule: "H5" },
  ...{ waiting_on: [0], question: null, fight: null, result: null, agenda: [], pieces_made: 0 },
  ...{ previews: {}, sacrifice_pays_for: [] },
  cards: { page: row("Page"), imp: row("Imp", "When called, draw a card.") },
  sides: [side({ hand: [], ...own }), side(rival)],
  ...more,
});

/** Its text is opaque, since the client must not read it. */
export const move = (verb: string, parts: Partial<MoveParts> = {}, more: Partial<Move> = {}): Move => ({
  ...{ text: btoa(JSON.stringify([verb, parts])), label: "", preview: "", refusal: null },
  parts: { verb, button: verb, ...parts },
  ...more,
});

export const at = (piece: number) => ({ seat: 1, piece, card: "page", text: "" });
