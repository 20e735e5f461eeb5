import { tick } from "svelte";
import { byFinger, input } from "../../app/input.svelte";
import { focusAnswer } from "../../parts/focus";
import type { Turn } from "../client";
import { deedOf, type Deed, type Thing } from "./deeds";
import { fightersOf } from "./telling";
import type { Piece, View } from "./view";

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
    if (on && !byFinger()) this.pointed = thing;
    else if (this.pointed?.spot === thing.spot) this.pointed = null;
  }

  press(thing: Thing) {
    const aimed = this.targets?.get(thing.spot);
    const again = this.picked?.spot === thing.spot;
    const only = thing.deeds.length === 1 && !thing.deeds[0].blessing ? thing.deeds[0] : null;
    // A finger cannot hover, so its first tap shows what the second would do.
    const sure = again || (!byFinger() && !this.picked);
    if (aimed && !this.picked && thing.deeds.length) {
      const aim: Deed = { label: "Choose as the target", move: aimed };
      this.#pick({ ...thing, deeds: [aim, ...thing.deeds] }, null);
    } else if (aimed) this.play(aimed);
    else if (again && (this.aiming || !only)) this.drop();
    else if (only && (sure || only.targets)) this.choose(thing, only);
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

  #pick(thing: Thing, deed: Deed | null) {
    this.picked = thing;
    this.aiming = deed;
    if (input.kind !== "mouse" && thing.deeds.length) void tick().then(focusAnswer);
  }
}
