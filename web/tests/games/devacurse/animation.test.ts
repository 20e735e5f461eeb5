import { expect, test } from "vitest";
import type { Change } from "../../../src/api/changes";
import { animate, numberOn, withLastFight } from "../../../src/games/devacurse/animation";
import type { GameEvent, View } from "../../../src/games/devacurse/schema";
import { fighter, prayer, view } from "./fixtures";

function playing(event: GameEvent, before: View, changes: Change[] = []) {
  const told = { ...event, text: "", changes };
  return { event: told, before, events: [told], start: before, last: true };
}

const flights = (event: GameEvent, before: View, after: View) =>
  animate(playing(event, before), after).flights;

test("a called card flies from the hand or the temple", () => {
  const call = { type: "call", seat: 0, card: "page", id: 2 };
  const after = view({ battlefield: [fighter(2)] });
  expect(flights(call, view({ hand: ["page"] }), after)).toEqual([
    { from: ["hand-page-0", "held-0"], to: "outer-2" },
  ]);
  expect(flights(call, view({ temple: [prayer(1)] }), after)).toEqual([{ from: ["piece-1"], to: "outer-2" }]);
});

test("the rival's incantation is held up to be read, and never leaves the viewer's hand", () => {
  const call = playing({ type: "call", seat: 1, card: "imp" }, view({ hand: ["imp"] }, { hand_size: 1 }));
  expect(animate(call, view({ hand: ["imp"] }, { cenotaph: ["imp"] }))).toEqual({
    hold: 1900,
    flights: [{ from: ["held-1"], to: "called" }],
    say: true,
  });
});

test("an event of an unknown type is shown by its changes and its sentence", () => {
  const before = view({}, { battlefield: [fighter(1)] });
  const unknown = playing({ type: "banish", seat: 1, id: 1 }, before);
  expect(animate(unknown, view({}, { cenotaph: ["page"] }))).toEqual({
    hold: 750,
    flights: [{ from: ["piece-1"], to: "cenotaph-1" }],
    say: true,
  });
  expect(animate(unknown, view({}, { hand_size: 1 })).flights).toEqual([{ from: ["piece-1"], to: "held-1" }]);
  expect(numberOn(fighter(1, { damage: 2 }), unknown)).toEqual({ text: "−2", good: false });
  expect(numberOn(fighter(1, { power: 5, health: 2 }), unknown)).toEqual({ text: "+3/−1", good: true });
});

test("no number rises from a card that the event is not about", () => {
  const before = view({ battlefield: [fighter(1, { damage: 2 })] });
  expect(numberOn(fighter(1), playing({ type: "spiral", seat: 0 }, before))).toBeUndefined();
});

test("the rival's draw passes quickly and unsaid", () => {
  expect(animate(playing({ type: "draw", seat: 1 }, view()), view())).toMatchObject({
    hold: 150,
    say: false,
  });
});

test("a fight stays up through its blows, until the spiral or the scene ends", () => {
  const fight = { attacker: 1, defender: 2 };
  const blow = playing({ type: "damage", seat: 0 }, view({}, {}, { fight }), [[["fight"], null]]);
  expect(withLastFight(view(), blow).fight).toEqual(fight);
  expect(withLastFight(view({}, {}, { loop: "draw" }), blow).fight).toBeNull();
  expect(withLastFight(view(), null).fight).toBeNull();
});
