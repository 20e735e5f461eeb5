import { api } from "../../../api/requests";
import type { CardSet } from "../../../api/types";
import { keyTo } from "../../../app/keys.svelte";
import type { Row } from "../cards/row";
import { linesOf, type Deck } from "./deck";
import { keepSheet, recallSheet, type OwnSheet } from "./ownSheet";
import { Pool } from "./pool";

export const GAME = "devacurse";
const LARGEST_SHEET_BYTES = 5 * 1024 * 1024;

/** The server has checked that each has a card's columns. */
const asRows = (cards: object[]) => cards as Row[];

/** Our cards and starters, and the sheet that stands in their place: the player's own, or a table's. */
export class Library {
  readonly ourRows: Row[];
  readonly ours: Pool;
  readonly starters: Deck[];
  sheet = $state.raw<OwnSheet>();
  /** Whether the sheet will outlast this page. */
  kept = $state(true);

  /** The cards in use. */
  readonly pool: Pool;
  /** What the server must be sent to know the cards in use. Ours need not be. */
  readonly rows: Row[] | undefined;

  constructor({ cards, starters, deck_limits }: CardSet, sheet?: OwnSheet) {
    this.ourRows = asRows(cards);
    this.ours = new Pool(this.ourRows, deck_limits);
    this.starters = starters.map(({ name, title, plan, cards }) => ({
      id: name,
      title,
      plan,
      cards: linesOf(cards, this.ours),
    }));
    this.sheet = sheet;
    this.pool = $derived(
      this.sheet
        ? new Pool([...(this.sheet.withOurs ? this.ourRows : []), ...this.sheet.rows], deck_limits, this.ours)
        : this.ours,
    );
    this.rows = $derived(this.sheet && this.pool.cards.map(({ row }) => row));
  }

  async load(file: File) {
    if (file.size > LARGEST_SHEET_BYTES) throw new Error("A sheet may have at most 5 MB.");
    const { cards, caveat } = await api.checkSheet(GAME, file);
    const rows = asRows(cards);
    const withOurs =
      this.sheet?.file === file.name ? this.sheet.withOurs : rows.length < this.ours.limits.fewest;
    await this.use({ file: file.name, rows, caveat, withOurs });
  }

  async use(sheet?: OwnSheet) {
    this.sheet = sheet;
    this.kept = await keepSheet(sheet);
  }
}

async function sheetOf(table: string): Promise<OwnSheet> {
  const { cards } = await api.tableCards(table, keyTo(table));
  return { file: "the table's sheet", rows: asRows(cards), withOurs: false };
}

/** With a table's id, its host's sheet is in use. */
export const openLibrary = async (table?: string | null) =>
  new Library(...(await Promise.all([api.cards(GAME), table ? sheetOf(table) : recallSheet()])));
