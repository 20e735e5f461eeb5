import { createContext, tick } from "svelte";
import { input } from "../../app/input.svelte";
import type { Action, FinalChoice } from "../../parts/confirmation.svelte";
import { focusAnswer } from "../../parts/focus";
import { faceOf, isHorde, textOf, titleOf } from "./cards";
import { aimAt, castsOf, isAimed, reinforcing, startsAt, type Aim, type PieceId } from "./pieceMoves";
import type { View } from "./schema";
import { seatLabel } from "./seats";
import type { Move, Turn } from "./types";

/** One thing that a player can do with a piece. */
export interface PieceAction extends Action {
  /** The move that it sends. With none, it needs no second tap. */
  move?: Move;
  /** A quick second press does it again, with the next card of a stack. */
  repeats?: boolean;
}

/** Turns presses on pieces into one of the offered moves, and holds what has been chosen so far. */
export class MovePicker {
  pointed = $state.raw<PieceId | null>(null);
  /** The piece whose menu of actions is open. */
  opened = $state.raw<PieceId | null>(null);
  aim = $state.raw<Aim | null>(null);
  /** The Reinforcements chosen so far. */
  laid = $state.raw<string[]>([]);
  readonly #table: () => { view: View; turn: Turn };
  readonly #startTrade: (seat: number) => void;

  constructor(table: () => { view: View; turn: Turn }, startTrade: (seat: number) => void) {
    this.#table = table;
    this.#startTrade = startTrade;
  }

  cancel() {
    this.opened = this.aim = null;
    if (input.kind === "touch") this.pointed = null;
  }

  play(move: Move) {
    this.cancel();
    this.#table().turn.play(move.text);
  }

  actionsOf(piece: PieceId): PieceAction[] {
    if (this.aim) return this.#asTarget(piece, this.aim);
    const moves = this.#movesAt(piece).filter(({ refusal }) => !refusal);
    return [
      ...this.#asCast(piece),
      ...this.#asReinforcement(piece),
      ...moves.flatMap((move) => this.#asMove(move)),
    ];
  }

  /** What a finger is shown before it uses a piece, if that could send a move. */
  choiceOf(piece: PieceId): FinalChoice | undefined {
    const actions = this.actionsOf(piece);
    if (!actions.some(({ move }) => move)) return undefined;
    const { name, text } = faceOf(piece.card);
    const cast = this.aim ? `${titleOf(this.aim.card)}: ${textOf(this.aim.card)}` : "";
    return { name, text, outcome: `${cast} ${this.#warning(piece)}`.trim(), actions };
  }

  refusalOf(piece: PieceId) {
    if (this.aim || this.actionsOf(piece).length) return undefined;
    return this.#movesAt(piece).at(-1)?.refusal ?? undefined;
  }

  /** What a piece would do, in a line. */
  hintFor(piece: PieceId) {
    const actions = this.actionsOf(piece).map(({ label }) => `${label}.`);
    const { name, text } = faceOf(piece.card);
    const plain = isHorde(piece.card) || ["laid", "deck", "devil"].includes(piece.place);
    if (!actions.length) return this.refusalOf(piece) ?? `${name}: ${text}`;
    return `${actions.join(" Or: ")} ${plain ? "" : text} ${this.#warning(piece)}`;
  }

  #movesAt(piece: PieceId) {
    const { view, turn } = this.#table();
    return turn.offered.filter(({ parts }) => startsAt(parts, piece, view.seat));
  }

  #castsFrom({ place, card }: PieceId) {
    return place === "hand" ? castsOf(this.#table().turn, card) : [];
  }

  /** The risk in the cast that this piece begins or completes. */
  #warning(piece: PieceId) {
    const [cast] = this.aim ? castsOf(this.#table().turn, this.aim.card) : this.#castsFrom(piece);
    return cast?.parts.warning ?? "";
  }

  #sending(move: Move, label = move.label): PieceAction {
    return { label, move, act: () => this.play(move) };
  }

  #aiming(aim: Aim, label: string): PieceAction {
    const act = () => {
      this.aim = aim;
      void tick().then(focusAnswer);
    };
    return { label, act };
  }

  #asMove(move: Move): PieceAction[] {
    const { parts } = move;
    if (parts.verb === "offer") return [{ label: parts.caption, act: () => this.#startTrade(parts.seat) }];
    if (parts.verb === "answer")
      return [this.#sending(move, `${parts.caption} with ${titleOf(parts.card!)}`)];
    return "caption" in parts ? [this.#sending(move, parts.caption)] : [];
  }

  #asCast(piece: PieceId): PieceAction[] {
    const { card } = piece;
    const casts = this.#castsFrom(piece);
    if (casts.some(isAimed)) return [this.#aiming({ card, seats: [] }, `Cast ${titleOf(card)}`)];
    return casts.map((cast) => this.#sending(cast));
  }

  #asTarget(piece: PieceId, aim: Aim): PieceAction[] {
    const { view, turn } = this.#table();
    const next = aimAt(turn, aim, piece);
    if (!next) return [];
    if ("text" in next) return [this.#sending(next)];
    const targets = next.seats.map((seat) => seatLabel(view, seat)).join(" and ");
    return [this.#aiming(next, `Cast ${titleOf(aim.card)} on ${targets}`)];
  }

  #asReinforcement({ place, card, index }: PieceId): PieceAction[] {
    const { turn } = this.#table();
    const lay = (laid: string[]) => () => (this.laid = laid);
    if (place === "laid" && index !== undefined && turn.offered.length) {
      return [{ label: `Take back ${titleOf(card)}`, act: lay(this.laid.toSpliced(index, 1)) }];
    }
    if (place !== "hand" || !reinforcing(turn, [...this.laid, card])) return [];
    const label = `Lay ${titleOf(card)} face down${isHorde(card) ? "" : ", as a decoy that comes back"}`;
    return [{ label, repeats: true, act: lay([...this.laid, card]) }];
  }
}

export const [getPicker, setPicker] = createContext<MovePicker>();
