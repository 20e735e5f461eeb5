import { SvelteMap } from "svelte/reactivity";
import { changed, flawsOf, sizeOf, type Deck, type Line } from "./deck";
import type { Library } from "./library.svelte";
import { slugOf } from "./pool";
import { saved } from "./saved.svelte";

const BLANK: Deck = { id: "", title: "New deck", cards: [] };

/** The deck that is being built. Every change is saved at once. */
export class Bench {
  readonly library: Library;
  /** What the last act did, or why it did nothing. */
  said = $state("");
  /** Empty for a new deck, which is saved only once it is changed. */
  #id = $state(saved.decks[0]?.id ?? "");

  readonly deck = $derived(saved.decks.find(({ id }) => id === this.#id) ?? BLANK);
  readonly size = $derived(sizeOf(this.deck.cards));
  readonly counts = $derived(new SvelteMap(this.deck.cards.map(({ name, count }) => [slugOf(name), count])));

  constructor(library: Library) {
    this.library = library;
  }

  get limits() {
    return this.library.pool.limits;
  }

  get flaws() {
    return flawsOf(this.deck.cards, this.library.pool);
  }

  open(deck = BLANK) {
    this.#id = deck.id;
  }

  /** Opens a new deck with these cards. */
  begin(title: string, cards: Line[]) {
    this.open(saved.add(title, cards));
  }

  rename(title: string) {
    this.#change({ title });
  }

  add(name: string) {
    const { copies } = this.limits;
    if (this.#count(name) < copies) this.#adjust(name, 1);
    else this.said = `A deck holds at most ${copies} of ${name} (H1).`;
  }

  remove(name: string) {
    if (this.#count(name)) this.#adjust(name, -1);
  }

  #count(name: string) {
    return this.counts.get(slugOf(name)) ?? 0;
  }

  #adjust(name: string, by: number) {
    this.#change({ cards: changed(this.deck.cards, name, by) });
    this.said = `${name}: ${this.#count(name) || "none"} in the deck.`;
  }

  #change(change: Partial<Deck>) {
    if (this.deck === BLANK) this.begin(BLANK.title, []);
    saved.save({ ...this.deck, ...change });
  }
}
