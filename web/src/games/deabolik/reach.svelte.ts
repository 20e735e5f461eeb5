import { createContext, tick } from "svelte";
import { input } from "../../app/input.svelte";
import type { Action, FinalChoice } from "../../parts/confirmation.svelte";
import { focusAnswer } from "../../parts/focus";
import type { Turn } from "../client";
import { faceOf, isHorde, textOf, titleOf } from "./cards";
import { counterWarning } from "./description";
import { called, oathOf } from "./seats";
import type { Bargain } from "./trade/bargain.svelte";
import { alike, castsOf, namesOf, reinforcing, spellingsOf, type Thing } from "./uses";
import type { View } from "./view";

/** One thing that a player can do with a thing. */
export interface Use extends Action {
  /** It sends no move, so it needs no second tap. */
  direct?: boolean;
  /** A quick second press does it again, with the next card of a stack. */
  repeats?: boolean;
}

export const sameThing = (one: Thing | null, other: Thing) =>
  one?.place === other.place &&
  one.card === other.card &&
  one.seat === other.seat &&
  one.index === other.index;

/** A move on its way to being made: what is pointed at, aimed, or set aside. */
export class Reach {
  pointed = $state.raw<Thing | null>(null);
  /** The thing whose several uses are on offer. */
  opened = $state.raw<Thing | null>(null);
  /** The card that waits for its target, and the first of Quarrel's two. */
  aim = $state.raw<{ card: string; named: string[] } | null>(null);
  /** The Reinforcements chosen so far. */
  laid = $state.raw<string[]>([]);
  readonly #table: () => { view: View; turn: Turn };
  readonly #bargain: Bargain;

  constructor(table: () => { view: View; turn: Turn }, bargain: Bargain) {
    this.#table = table;
    this.#bargain = bargain;
  }

  /** The move that lays the chosen Reinforcements. */
  get reinforcement() {
    return this.#reinforcing(this.laid);
  }

  letGo() {
    this.opened = this.aim = null;
    if (input.kind === "touch") this.pointed = null;
  }

  play(move: string) {
    this.letGo();
    this.#table().turn.play(move);
  }

  usesOf(thing: Thing): Use[] {
    const { view, turn } = this.#table();
    if (!turn.moves.length) return [];
    if (this.aim) return this.#asTarget(thing, this.aim.card, this.aim.named);
    const moves = Object.entries(spellingsOf(view, thing))
      .filter(([move]) => turn.moves.includes(move))
      .map(([move, label]) => ({ label, act: () => this.play(move) }));
    return [...this.#asPartner(thing), ...this.#asSpell(thing), ...this.#asReinforcement(thing), ...moves];
  }

  /** What a finger is shown before it uses a thing, if that could send a move. */
  choiceOf(thing: Thing): FinalChoice | undefined {
    const actions = this.usesOf(thing);
    if (actions.every(({ direct }) => direct)) return undefined;
    const { name, text } = faceOf(thing.card);
    const spell = this.aim ? `${titleOf(this.aim.card)}: ${textOf(this.aim.card)}` : "";
    return { name, text, outcome: `${spell} ${this.#caution(thing)}`.trim(), actions };
  }

  refusalOf(thing: Thing): string | undefined {
    const { view, turn } = this.#table();
    if (this.aim || this.usesOf(thing).length) return undefined;
    const reached = Object.keys(spellingsOf(view, thing)).reverse();
    if (thing.place === "hand") reached.push(`cast ${thing.card}`);
    if (thing.place === "devil") reached.push(`offer ${thing.seat}`);
    return reached.map((move) => turn.refusals[move]).find(Boolean);
  }

  /** What a thing would do, in a line. */
  about(thing: Thing) {
    const uses = this.usesOf(thing).map(({ label }) => `${label}.`);
    const { name, text } = faceOf(thing.card);
    const plain = isHorde(thing.card) || ["laid", "deck", "devil"].includes(thing.place);
    if (!uses.length) return this.refusalOf(thing) ?? `${name}: ${text}`;
    return `${uses.join(" Or: ")} ${plain ? "" : text} ${this.#caution(thing)}`;
  }

  /** Whether the cast that this thing begins or completes may be countered. */
  #caution(thing: Thing) {
    const cast = this.aim?.card ?? (this.#asSpell(thing).length ? thing.card : null);
    return cast ? counterWarning(this.#table().view, cast) : "";
  }

  #asPartner({ place, seat }: Thing): Use[] {
    const { view, turn } = this.#table();
    if (place !== "devil" || seat === undefined || !turn.moves.includes(`offer ${seat}`)) return [];
    return [
      { label: `Trade with ${called(view, seat)}`, direct: true, act: () => this.#bargain.begin(seat) },
    ];
  }

  #asSpell({ place, card }: Thing): Use[] {
    const casts = place === "hand" ? castsOf(this.#table().turn.moves, card) : [];
    if (!casts.length) return [];
    const label = `Cast ${titleOf(card)}`;
    if (casts.some((targets) => targets.length))
      return [{ label, direct: true, act: () => this.#takeAim(card, []) }];
    return [{ label, act: () => this.play(`cast ${card}`) }];
  }

  #asTarget(thing: Thing, card: string, named: string[]): Use[] {
    const { view, turn } = this.#table();
    const casts = castsOf(turn.moves, card);
    const holder =
      thing.place === "table" && thing.seat !== undefined ? ` of ${called(view, thing.seat)}` : "";
    const targets = [...named.map((seat) => called(view, Number(seat))), `${titleOf(thing.card)}${holder}`];
    const label = `Cast ${titleOf(card)} on ${targets.join(" and ")}`;
    for (const words of namesOf(thing).map((name) => [...named, ...name])) {
      const whole = casts.find((cast) => alike(cast, words));
      if (whole) return [{ label, act: () => this.play(["cast", card, ...whole].join(" ")) }];
    }
    const seat = `${thing.seat}`;
    const pairs = casts.filter((cast) => cast.length === 2 && cast.every((word) => /^\d$/.test(word)));
    if (thing.place !== "devil" || named.length || !pairs.some((pair) => pair.includes(seat))) return [];
    return [{ label, direct: true, act: () => this.#takeAim(card, [seat]) }];
  }

  #asReinforcement({ place, card, index }: Thing): Use[] {
    const lay = (laid: string[]) => () => (this.laid = laid);
    if (place === "laid" && index !== undefined) {
      return [{ label: `Take back ${titleOf(card)}`, direct: true, act: lay(this.laid.toSpliced(index, 1)) }];
    }
    if (place !== "hand" || !this.#reinforcing([...this.laid, card])) return [];
    const label = `Lay ${titleOf(card)} face down${isHorde(card) ? "" : ", as a decoy that comes back"}`;
    return [{ label, direct: true, repeats: true, act: lay([...this.laid, card]) }];
  }

  #reinforcing(cards: string[]) {
    const { view, turn } = this.#table();
    const own = view.seat === null ? null : oathOf(view, view.seat);
    return reinforcing(
      turn.moves,
      cards.map((card) => (card === own ? "oath" : card)),
    );
  }

  #takeAim(card: string, named: string[]) {
    this.aim = { card, named };
    void tick().then(focusAnswer);
  }
}

export const [getReach, setReach] = createContext<Reach>();
