import { api, tablePath, type Terms } from "../api/requests";
import type { BroughtDeck, TableState } from "../api/types";
import { keepKeys, keysTo } from "./keys.svelte";
import { go } from "./router.svelte";
import { settings } from "./settings.svelte";

export const DEFAULT_NAME = "Wanderer";
export const LONGEST_NAME = 24;

export async function takeSeat(
  table: string,
  game: string,
  seat: number,
  deck?: BroughtDeck,
  others: string[] = [],
) {
  const name =
    settings.name.trim() || (others.includes(DEFAULT_NAME) ? `${DEFAULT_NAME} ${seat + 1}` : DEFAULT_NAME);
  const { token } = await api.sit(table, seat, keysTo(table)?.host ?? null, name, deck);
  keepKeys({ table, game, token });
}

/** Takes the seat that is kept for this token. */
export async function claimSeat(state: TableState, claim: string | null, deck?: BroughtDeck) {
  const { token } = await api.sit(state.id, state.claim!, claim, undefined, deck);
  keepKeys({ table: state.id, game: state.game, token });
}

const myName = () => settings.name.trim() || DEFAULT_NAME;

export const nameForSeat = (seat: number) => `Player ${seat + 1}`;

/** Opens a table and goes to it. A seat is "me", "here" for another at this device, "friend" or "bot:LEVEL". */
export async function hostTable(
  game: string,
  seats: string[],
  options: Record<string, unknown> = {},
  terms: Terms = {},
  names: string[] = [],
) {
  const kinds = seats.map((seat) => (seat.startsWith("bot:") ? seat : "human"));
  const { id, host_token } = await api.openTable(game, kinds, options, terms);
  keepKeys({ table: id, game, host: host_token });
  if (seats.includes("me")) await takeSeat(id, game, seats.indexOf("me"));
  const shared = seats.includes("me") ? [keysTo(id)!.token!] : [];
  for (const [seat, who] of seats.entries()) {
    if (who === "here")
      shared.push((await api.sit(id, seat, null, names[seat]?.trim() || nameForSeat(seat))).token);
  }
  if (shared.length) keepKeys({ table: id, game, token: shared[0], shared: shared[1] ? shared : undefined });
  go(tablePath(id));
}

/** Opens a game's tutorial or its daily deal, and goes to it. */
export async function playPrepared(game: string, kind: "tutorial" | "daily") {
  const { id, token } = await api.prepared(game, kind, myName());
  keepKeys({ table: id, game, token });
  go(tablePath(id));
}

/** Opens a table at a moment of a record, with bots in the other seats, and goes to it. */
export async function playOnFrom(game: string, record: unknown, moves: number, seat: number, bot = "normal") {
  const { id, token } = await api.whatIf(record, moves, seat, myName(), bot);
  keepKeys({ table: id, game, token });
  go(tablePath(id));
}

/** The player with normal bots. */
export const usualSeats = (players: number) => ["me", ...Array<string>(players - 1).fill("bot:normal")];
