import type { Told } from "../../api/types";
import type { Row } from "./cards/row";

/** A card in play. A prayer has `open`, and a soldier or a hero has the numbers. */
export interface Piece {
  id: number;
  /** Null for the other player's closed prayer. */
  card: string | null;
  depleted: boolean;
  poisoned: boolean;
  open?: boolean;
  just_called?: boolean;
  used?: boolean;
  power?: number;
  health?: number;
  damage?: number;
  skills?: string[];
}

export interface Side {
  life: number;
  deck: string[];
  universe_size: number;
  hand: string[] | null;
  hand_size: number;
  /** The cards that entered it openly, and must still be there. */
  hand_shown: string[];
  cenotaph: string[];
  temple: Piece[];
  battlefield: Piece[];
  arena: Piece[];
  inventions: Piece[];
  blessings: string[];
  guardian: number | null;
  /** The sealed answers given so far. */
  answers: string[] | null;
}

export interface Preview {
  pays?: number[];
  /** The change, by seat. */
  life?: number[];
  fight?: {
    attacker_falls: boolean;
    defender_falls: boolean;
    attacker_damage: number;
    defender_damage: number;
    life: number[];
  };
  /** The rest is for an attack. This says that the viewer would lose the duel. */
  loses?: boolean;
  /** It depends on the targets of abilities, and this is its worst case. */
  varies?: boolean;
  /** The rival might still change it with a flash or a sacrifice. */
  answerable?: boolean;
}

export interface GameEvent extends Told {
  seat: number;
  id?: number | null;
  row?: keyof typeof ZONES;
  card?: string | null;
  cards?: string[];
  amount?: number;
  why?: string;
  prayers?: number[];
  power?: number;
  health?: number;
  skills?: string[];
}

export interface View {
  seat: number | null;
  cards: Record<string, Row>;
  spiral: number;
  order: number | null;
  loop: "draw" | "construction" | "combat" | "refresh" | "over";
  rule: string;
  question: { kind: string; card?: string; ability?: string; id?: number | null } | null;
  fight: { attacker: number; defender: number | null } | null;
  previews: Record<string, Preview>;
  sides: Side[];
  result: { winners: number[]; why: "life" | "universe" } | null;

  // The rest is set only while events are acted out.
  /** The event of this moment. */
  moment?: GameEvent;
  /** The closed prayer that is being called. */
  unveiled?: number;
  /** What has just left play, so that a fight can still name it. */
  gone?: Piece[];
}

/** Where each kind of piece lies. */
export const ZONES = {
  soldier: "battlefield",
  hero: "arena",
  invention: "inventions",
  prayer: "temple",
} as const;

export type Kind = keyof typeof ZONES;

export const piecesOf = (side: Side) => Object.values(ZONES).flatMap((zone) => side[zone]);

export const findPiece = (view: View, id: number | null | undefined) =>
  view.sides.flatMap(piecesOf).find((piece) => piece.id === id);

export const nameOf = (view: View, piece?: Piece) =>
  piece?.card ? view.cards[piece.card].name : "Closed prayer";

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);
