import { counted, listed, roll } from "../../parts/words";
import type { Passage } from "../client";
import { elderFace, nameOf, risingFace, SUIT_ORDER, SUITS } from "./cards";
import { effectOf, previewOf, whyItWins } from "./outlook";
import type { Suit, View } from "./view";

export function gateWords({ gates, options, cubes }: View, suit: Suit) {
  const { tracker, knowledge, closed } = gates[suit];
  const state = closed
    ? "closed"
    : `tracker ${tracker} of ${options.track}, ${knowledge} of ${cubes} Knowledge cubes`;
  return `${SUITS[suit].name} gate: ${state}`;
}

export function describe(view: View, names: string[]): Passage[] {
  const who = (seat: number) => (seat === view.seat ? "You" : names[seat]);
  const { winning } = view;

  function seatWords(hand: string[] | null, seat: number) {
    const held = hand?.length ? listed(hand.map(nameOf)) : counted(view.hand_sizes[seat], "card");
    const lacks = view.voids[seat].map((suit) => ` No ${SUITS[suit].name}.`).join("");
    return `${who(seat)}${seat === view.leader ? ", the leader" : ""}: ${held}.${lacks}`;
  }

  return [
    {
      title: "The trick",
      lines: [
        ...view.trick.map(
          ({ seat, card }, place) => `${who(seat)} ${place ? "played" : "led"} ${nameOf(card)}.`,
        ),
        ...(winning
          ? [`${nameOf(winning.card)} is on top as ${whyItWins(winning.reason)}: ${effectOf(winning)}.`]
          : []),
        ...(view.trick.length ? [] : ["No card has been led."]),
      ],
    },
    { title: "Hands", lines: view.hands.map(seatWords) },
    {
      title: "The gates",
      lines: [
        ...SUIT_ORDER.map((suit) => `${gateWords(view, suit)}.`),
        `${counted(view.loose, "cube")} loose.`,
      ],
    },
    {
      title: "The omens",
      lines: [risingFace(view.rising, view.rising_left), elderFace(view.elder)].map(
        ({ name, text }) => `${name}. ${text}`,
      ),
    },
    {
      title: "Cards that have gone",
      lines: [roll("Played this round", view.played.map(nameOf)), roll("Culled", view.culled.map(nameOf))],
    },
  ];
}

export function gloss(view: View, move: string) {
  const [verb, thing] = move.split(" ");
  if (verb === "play") return previewOf(view, thing) ?? "";
  if (verb === "move" && view.owed)
    return `Move a cube from ${SUITS[thing as Suit].name} to ${SUITS[view.owed].name}.`;
  return { leave: "Move no cube.", done: "Cull no more." }[verb] ?? "";
}
