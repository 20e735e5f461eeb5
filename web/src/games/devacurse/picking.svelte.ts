import { tick } from "svelte";
import { byFinger, input } from "../../app/input.svelte";
import { focusAnswer } from "../../parts/focus";
import type { Turn } from "../client";
import { deedOf, type Deed, type Thing } from "./deeds";
import { fightersOf } from "./telling";
import type { Piece, View } from "./view";

const onlyDeed = ({ deeds }: Thing) => (deeds.length === 1 && !deeds[0].blessing ? deeds[0] : undefined);

/** What the player is in the middle of: pointing at a card, choosing how to use it, or choosing its target. */
export class Picking {
  pointed = $state.raw<Thing | null>(null);
  picked = $state.raw<Thing | null>(null);
  /** The picked card's deed, while its target is chosen. */
  aiming = $state.raw<Deed | null>(null);

  readonly #table: () => { view: View; turn: Turn };

  constructor(table: () => { view: View; turn: Turn }) {
    this.#table = table;
  }

  /** The moves that are made by choosing a target, by its spot. */
  readonly targets = $derived.by(() => {
    const { view, turn } = this.#table();
    const deed = this.picked ? this.aiming : deedOf(view, turn.moves, ["target", ""])[0];
    return deed?.targets;
  });

  /** The effect for which a target is being chosen. */
  readonly purpose = $derived.by(() => {
    const { view } = this.#table();
    return (this.picked ? view.cards[this.picked.card ?? ""]?.effect : view.question?.ability) ?? "";
  });

  readonly considered = $derived(this.picked ?? this.pointed);

  /** What the considered card would do, or else what passing would. */
  readonly preview = $derived.by(() => {
    const { view, turn } = this.#table();
    const move = (this.aiming ?? this.considered?.deeds[0])?.move ?? "pass";
    return turn.moves.includes(move) ? view.previews[move] : undefined;
  });

  /** What the previewed fight would do to this piece. */
  fateOf(piece: Piece) {
    const fight = this.preview?.fight;
    if (!fight) return;
    const [attacker, defender] = fightersOf(this.#table().view, this.considered?.piece);
    if (piece.id === attacker?.id) return { falls: fight.attacker_falls, damage: fight.attacker_damage };
    if (piece.id === defender?.id) return { falls: fight.defender_falls, damage: fight.defender_damage };
  }

  isLit({ spot, deeds }: Thing) {
    return this.targets?.has(spot) || (!this.picked && deeds.some((deed) => !deed.blessing));
  }

  point(thing: Thing, on: boolean) {
    if (on && (!byFinger() || this.finalDeed(thing))) this.pointed = thing;
    else if (this.pointed?.spot === thing.spot) this.pointed = null;
  }

  /** The move that a press of this thing makes, if it leaves nothing more to choose. */
  finalDeed(thing: Thing): Deed | undefined {
    const aim = this.#aimAt(thing);
    if (aim) return this.picked || !thing.deeds.length ? aim : undefined;
    const only = onlyDeed(thing);
    return only && !only.targets && !this.picked ? only : undefined;
  }

  /** A press that makes no move: it picks a card, to read it or to say how it is used, or puts it back. */
  press(thing: Thing) {
    const aim = this.#aimAt(thing);
    const only = onlyDeed(thing);
    if (aim) this.#pick({ ...thing, deeds: [aim, ...thing.deeds] }, null);
    else if (this.picked?.spot === thing.spot) this.drop();
    else if (only?.targets) this.#pick(thing, only);
    else if (thing.deeds.length || byFinger()) this.#pick(thing, null);
    else this.drop();
  }

  choose(thing: Thing, deed: Deed) {
    if (deed.targets) this.#pick(thing, deed);
    else this.play(deed.move);
  }

  play(move: string) {
    this.clear();
    this.#table().turn.play(move);
  }

  /** Puts the picked card back, and the keyboard on it. */
  drop() {
    const spot = this.picked?.spot;
    this.picked = this.aiming = null;
    if (spot && input.kind === "keys")
      document.querySelector<HTMLElement>(`[data-spot="${CSS.escape(spot)}"]`)?.focus();
  }

  clear() {
    this.pointed = this.picked = this.aiming = null;
  }

  #aimAt({ spot }: Thing): Deed | undefined {
    const move = this.targets?.get(spot);
    return move ? { label: "Choose as the target", move } : undefined;
  }

  #pick(thing: Thing, deed: Deed | null) {
    this.picked = thing;
    this.aiming = deed;
    if (input.kind !== "mouse" && thing.deeds.length) void tick().then(focusAnswer);
  }
}
