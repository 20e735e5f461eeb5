import { counted, listed, roll } from "../../parts/words";
import type { Passage } from "../client";
import { stacked } from "../../parts/copies";
import { faceOf, isHorde, isOath, textOf, titleOf } from "./cards";
import { bondsOf } from "./devils/standing";
import { called, devilAt, spoken } from "./seats";
import { priceOf } from "./uses";
import type { Force, Goods, Offer, View } from "./view";

const titles = (cards: string[]) =>
  stacked(cards).map(({ card, count }) => (count > 1 ? `${count} × ${titleOf(card)}` : titleOf(card)));

const printed = (card: string) => `${titleOf(card)}: ${faceOf(card).text}`;
const uniquesAmong = (cards: string[]) => cards.filter((card) => !isHorde(card) && !isOath(card));

function devilPassage(view: View, names: string[], seat: number): Passage {
  const { name, souls, influence, hand, hand_size, known, table, force, laid, score } = view.devils[seat];
  const player = seat === view.seat ? "you" : names[seat];
  if (!name)
    return {
      title: `Seat ${seat}, ${player}`,
      lines: ["No Devil yet.", ...(hand ? [roll("Hand", titles(hand))] : [])],
    };
  const counts = force.flatMap((count, place) => (count ? [`${count} × ${place + 6}`] : []));
  return {
    title: `Seat ${seat}: ${titleOf(name)}, ${player}`,
    lines: [
      `${influence} Influence, ${counted(souls, "Soul")}, ${counted(hand_size, "card")} in hand.`,
      ...bondsOf(view, seat).map(({ words }) => `${words}.`),
      hand ? roll("Hand", titles(hand)) : roll("Known to hold", titles(known)),
      `${roll("Table", titles(table))} ${roll("Force", counts)}`,
      ...(laid === null ? [] : [`${counted(laid, "card")} laid face down.`]),
      ...(score ? [`The Oaths in this hand would score ${score.total}.`] : []),
      `Power: ${textOf(name)}`,
      ...uniquesAmong([...(hand ?? []), ...table]).map(printed),
    ],
  };
}

function goodsWords({ souls, oaths, artifacts, cards, card_count }: Goods) {
  const counts = Object.entries({ Soul: souls, "own Oath": oaths, "unseen card": cards ? 0 : card_count });
  const tallies = counts.flatMap(([noun, count]) => (count ? [counted(count, noun)] : []));
  return listed([...tallies, ...titles([...artifacts, ...(cards ?? [])])]) || "nothing";
}

function offerPassage(view: View, { sender, partner, gives, asks, role, sent }: Offer): Passage {
  const leader = role === "lead" ? sender : partner;
  return {
    title: sent ? "The offer" : "The offer being drafted",
    lines: [
      `${called(view, sender)} would give ${goodsWords(gives)}.`,
      `${called(view, partner)} would give ${goodsWords(asks)}.`,
      role ? `An alliance, led by ${spoken(view, leader)}.` : "No alliance.",
    ],
  };
}

export const rankingTitle = ({ ranked, year }: View) => (ranked ? `Year ${year}'s result` : "Dominance now");

/** What a cast risks, to follow the card's text. */
export const counterWarning = (view: View, card: string) =>
  view.counterable.includes(card) ? "It may be countered." : "";

function forceWords(view: View, { seats, count, number, influence }: Force) {
  const gain = influence ? `, for ${influence} Influence` : "";
  return `${listed(seats.map((seat) => called(view, seat)))}: ${count ? `${count} × ${number}` : "nothing"}${gain}.`;
}

function yearLines(view: View) {
  const { event, next_event, casting, bidder, bid, loot, loot_soul, question } = view;
  return [
    event && printed(event),
    next_event && `Next Year's Event is ${titleOf(next_event)}.`,
    bidder !== null && `The highest bid is ${bid}, by ${spoken(view, bidder)}.`,
    casting && `${called(view, casting.seat)} cast ${printed(casting.card)}`,
    question?.card && `Shown: ${printed(question.card)}`,
    roll("Loot", [...titles(loot), ...(loot_soul ? ["a Soul"] : [])]),
    ...uniquesAmong(loot).map(printed),
  ].filter((line) => typeof line === "string");
}

export function describe(view: View, names: string[]): Passage[] {
  const devils = view.order.map((seat) => devilPassage(view, names, seat));
  if (view.phase === "choose") {
    return [
      {
        title: "Devils to choose from",
        lines: view.unchosen.map((devil) => `${titleOf(devil)}: ${textOf(devil)}`),
      },
      ...devils,
    ];
  }
  return [
    ...(view.offer ? [offerPassage(view, view.offer)] : []),
    { title: rankingTitle(view), lines: view.ranking.map((force) => forceWords(view, force)) },
    {
      title: "The market",
      lines: [
        roll("Available", titles(view.available)),
        roll("Upcoming, from place 0", view.upcoming.map(titleOf)),
        `${counted(view.horde_deck_size, "Horde")} in the deck.`,
      ],
    },
    ...devils,
    { title: `Year ${view.year}`, lines: yearLines(view) },
    {
      title: "Discards and decks",
      lines: [
        roll("Discarded", titles([...view.horde_discard, ...view.unique_discard])),
        roll("Uniques in hands", titles(view.uniques_in_hands)),
        roll("Uniques in the deck", titles(view.uniques_left)),
        roll("Year Events to come", titles(view.events_left)),
      ],
    },
  ];
}

export function gloss(view: View, move: string) {
  const [verb, ...words] = move.split(" ");
  if (verb === "buy") {
    const card = words[0] === "upcoming" ? `${titleOf(view.upcoming[Number(words[1])])}, for` : "For";
    return `${card} ${counted(priceOf(view), "Soul")}.`;
  }
  if (verb === "bid") {
    const owed = Number(words[0]) - view.devils[view.seat!].souls;
    return owed > 0 ? `You would owe ${counted(owed, "Soul")}. A debt at the end costs 6 points.` : "";
  }
  const seats = ["offer", "force", "cast"].includes(verb) ? words.filter((word) => /^\d$/.test(word)) : [];
  const names = seats.map((seat) => `Seat ${seat} is ${titleOf(devilAt(view, Number(seat)))}.`);
  return [...names, verb === "cast" ? counterWarning(view, words[0]) : ""].join(" ").trim();
}
