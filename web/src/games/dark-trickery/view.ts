export type Suit = "ash" | "brine" | "fang" | "star" | "void";
export type Reason = "sign" | "follower" | "lone-follower" | "elder" | "number";

export interface GateState {
  tracker: number;
  knowledge: number;
  closed: boolean;
}

/** The card that takes a trick. */
export interface Taker {
  seat: number;
  card: string;
  gate: Suit;
  reason: Reason;
  rule: string;
  shut: boolean;
}

/** What a trick would do, if the card on top holds. */
export interface Outlook extends Taker {
  step: number;
  cube: "none" | "loose" | "move";
  closes: boolean;
  loses: boolean;
  /** A Follower is still alone, and all this is what comes of another card of its suit joining it. */
  if_followed: boolean;
  /** In a preview: the later card that would do most harm by taking the trick, if any would do more. */
  worst?: { card: string; gate: Suit; step: number; loses: boolean };
}

export interface Result {
  won: boolean;
  gate: Suit;
  cause: "trick" | "rising" | "knowledge";
}

export interface View {
  seat: number | null;
  players: number;
  options: { track: number; difficulty: string };
  round: number;
  trick_number: number;
  phase: "play" | "move" | "cull" | "over";
  rule: string;
  leader: number;
  hands: (string[] | null)[];
  hand_sizes: number[];
  voids: Suit[][];
  trick: { seat: number; card: string }[];
  winning: Outlook | null;
  previews: Record<string, Outlook>;
  owed: Suit | null;
  gates: Record<Suit, GateState>;
  loose: number;
  cubes: number;
  rising: Suit;
  rising_left: Suit[];
  elder: number;
  played: string[];
  culled: string[];
  cullable: string[];
  result: Result | null;
  /** Set only while events are acted out: who took the finished trick, and the gate that is stirring. */
  taken?: Taker;
  stirring?: Suit;
}

export type GameEvent = { text: string } & (
  | { type: "rising"; suit: Suit }
  | { type: "elder"; number: number }
  | { type: "deal"; round: number; leader: number }
  | { type: "hand"; seat: number; cards: string[] }
  | { type: "play" | "cull"; seat: number; card: string }
  | ({ type: "trick" } & Taker)
  | { type: "tracker"; gate: Suit; was: number; now: number; cause: "trick" | "rising" }
  | { type: "cube"; gate: Suit; source: Suit | null; knowledge: number }
  | { type: "close"; gate: Suit; cubes: number }
  | { type: "leave" | "done" }
  | ({ type: "end" } & Result)
);
