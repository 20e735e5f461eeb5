/** Lists of cards in which some are alike. */

export const countOf = (cards: string[], card: string) => cards.filter((each) => each === card).length;

/** Alike cards as one, in the order in which they first appear. */
export const stacked = (cards: string[]) =>
  [...new Set(cards)].map((card) => ({ card, count: countOf(cards, card) }));

/** Cards with keys that tell alike ones apart. */
export const keyed = (cards: string[]) =>
  cards.map((card, index) => ({ card, index, key: `${card}-${countOf(cards.slice(0, index), card)}` }));

/** The cards less one for each of `gone`. */
export const less = (cards: string[], gone: string[]) =>
  cards.filter((card, index) => countOf(cards.slice(0, index), card) >= countOf(gone, card));
