import { forGood } from "../../../app/storage";
import type { Deck, Line } from "./deck";

const KEY = "devacurse.decks";
/** Raise it when the stored shape changes, and keep reading the old one. tests/browser/samples has each. */
const FORMAT = 1;
const LARGEST_COUNT = 999;

const isLine = (line?: Partial<Line>) =>
  typeof line?.name === "string" &&
  Number.isInteger(line.count) &&
  line.count! > 0 &&
  line.count! <= LARGEST_COUNT;

const isDeck = (deck?: Partial<Deck>) =>
  typeof deck?.id === "string" &&
  typeof deck.title === "string" &&
  Array.isArray(deck.cards) &&
  deck.cards.every(isLine);

/** The decks that this browser keeps, the last changed first. */
class SavedDecks {
  decks = $state.raw<Deck[]>([]);
  /** Why changes will not outlast this page. */
  trouble = $state("");
  #foreign = false;

  constructor() {
    this.#read();
    addEventListener("storage", () => this.#read());
  }

  save(deck: Deck) {
    this.#write([deck, ...this.decks.filter(({ id }) => id !== deck.id)]);
  }

  add(title: string, cards: Line[]) {
    let free = title;
    for (let number = 2; this.decks.some((deck) => deck.title === free); number++)
      free = `${title} ${number}`;
    const deck = { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), title: free, cards };
    this.save(deck);
    return deck;
  }

  remove(deck: Deck) {
    this.#write(this.decks.filter(({ id }) => id !== deck.id));
  }

  #read() {
    const { format, decks } = forGood.read<{ format?: number; decks?: Deck[] }>(KEY, { format: FORMAT });
    this.#foreign = Number(format) > FORMAT;
    if (this.#foreign)
      this.trouble = "Your decks were saved by a newer grimdeck, so nothing is saved over them.";
    else this.decks = Array.isArray(decks) ? decks.filter(isDeck) : [];
  }

  #write(decks: Deck[]) {
    this.decks = decks;
    if (this.#foreign) return;
    const kept = forGood.write(KEY, { format: FORMAT, decks });
    this.trouble = kept ? "" : "This browser cannot save decks. Copy the list to keep it.";
  }
}

export const saved = new SavedDecks();
