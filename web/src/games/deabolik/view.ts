import type { Told } from "../../api/types";

export interface Score {
  /** By seat: the Oaths held of that seat's Devil, and their points. */
  oaths: number[];
  points: number[];
  penalty: number;
  total: number;
}

export interface Devil {
  name: string | null;
  souls: number;
  influence: number;
  debt: number;
  hand: string[] | null;
  hand_size: number;
  oath_count: number;
  /** The hand cards that all can be sure of. */
  known: string[];
  table: string[];
  /** How many it counts of each number, from 6 to 10. */
  force: number[];
  limit: number;
  ally: number | null;
  leads: boolean;
  quarrel: number | null;
  abstained: boolean;
  /** How many Reinforcements it has laid face down. */
  laid: number | null;
  answer: string | null;
  score: Score | null;
}

export interface Force {
  /** The leader first. */
  seats: number[];
  count: number;
  number: number;
  influence: number;
  souls: number;
}

export interface Cast {
  seat: number;
  card: string;
  targets: number[];
  object: string | null;
}

export interface Goods {
  souls: number;
  oaths: number;
  artifacts: string[];
  /** Null for a bystander. */
  cards: string[] | null;
  card_count: number;
}

export interface Offer {
  sender: number;
  partner: number;
  gives: Goods;
  asks: Goods;
  role: "lead" | "support" | null;
  sent: boolean;
}

/** The limits on an offer to one seat. */
export interface Terms {
  give_oaths: number;
  ask_oaths: number;
  ask_cards: number;
  ask_uniques: string[];
  alliance: boolean;
}

export interface Question {
  kind: string;
  price?: number;
  purchases_left?: number;
  other?: number | null;
  counter?: string;
  bidders?: number[];
  picks?: number;
  card?: string;
}

/** What an event holds up in the middle of the table for a moment. */
export type Shown =
  | { kind: "card"; card: string; seat?: number }
  | { kind: "cast"; cast: Cast; stamp?: string }
  | { kind: "offer"; offer: Offer; stamp?: string }
  | { kind: "flip"; laid: string[][] }
  | { kind: "dominance" };

export interface View {
  seat: number | null;
  players: number;
  options: { scoring: "shares" | "pledges" };
  year: number;
  round: number;
  phase: "choose" | "auction" | "action" | "reinforcements" | "loot" | "discard" | "over";
  rule: string;
  waiting_on: number[];
  veiled: boolean;
  question: Question | null;
  turn: number | null;
  order: number[];
  unchosen: string[];
  event: string | null;
  events_left: string[];
  next_event: string | null;
  devils: Devil[];
  ranking: Force[];
  /** This Year's Dominance has been counted, and the ranking is its result. */
  ranked: boolean;
  available: string[];
  upcoming: string[];
  horde_deck_size: number;
  horde_discard: string[];
  uniques_left: string[];
  unique_discard: string[];
  uniques_in_hands: string[];
  loot: string[];
  loot_soul: boolean;
  bid: number;
  bidder: number | null;
  casting: Cast | null;
  /** The viewer's cards that another Devil holds the counter to. */
  counterable: string[];
  offers_left: number;
  offer: Offer | null;
  terms: (Terms | null)[];
  result: {
    overlord: number;
    winners: number[];
    decided_by: "score" | "overlord" | "overlord-oaths" | "rival-oaths" | "shared";
  } | null;
  /** These two are set by beats, never by the server. */
  shown?: Shown;
  actor?: number;
}

/** An event has those of these facts that its type needs. */
export interface GameEvent extends Told, Cast {
  target: number;
  amount: number;
  why: string;
  cards: string[];
  event: string;
  offer: Offer;
  laid: string[][];
  ranking: Force[];
  order: number[];
}
