import { api, tablePath } from "../api/requests";
import type { BroughtDeck, SeatInfo } from "../api/types";
import { go } from "./router.svelte";
import { settings } from "./settings.svelte";
import { forGood } from "./storage";

/** A seat that this browser holds. */
export interface HeldSeat {
  table: string;
  game: string;
  seat: number;
  token: string;
  over: boolean;
  progress: string;
  visited: number;
}

export const DEFAULT_NAME = "Wanderer";
export const LONGEST_NAME = 24;
const FINISHED_KEPT = 50;

/** The latest first. Read afresh each time, since another tab may have sat down. */
export const heldSeats = () => forGood.read<HeldSeat[]>("seats", []);

export const heldSeat = (table: string) => heldSeats().find((held) => held.table === table);

function keep(latest: HeldSeat) {
  let finished = 0;
  const others = heldSeats().filter((held) => held.table !== latest.table);
  forGood.write("seats", [latest, ...others.filter((held) => !held.over || ++finished < FINISHED_KEPT)]);
}

export function noteProgress(table: string, progress: string, over: boolean) {
  const held = heldSeat(table);
  if (held) keep({ ...held, progress, over, visited: Date.now() });
}

export function forgetSeat(table: string) {
  const others = heldSeats().filter((held) => held.table !== table);
  forGood.write("seats", others);
}

export async function takeSeat(
  table: string,
  game: string,
  seat: number,
  name = settings.name,
  deck?: BroughtDeck,
) {
  const { token } = await api.sit(table, seat, name.trim() || DEFAULT_NAME, deck);
  keep({ table, game, seat, token, over: false, progress: "", visited: Date.now() });
}

/** Opens a table and goes to it. A seat is "me", "friend" or "bot:LEVEL". */
export async function hostTable(game: string, seats: string[], options: Record<string, unknown> = {}) {
  const kinds = seats.map((seat) => (seat.startsWith("bot:") ? seat : "human"));
  const { id } = await api.openTable(game, kinds, options);
  if (seats.includes("me")) await takeSeat(id, game, seats.indexOf("me"));
  go(tablePath(id));
}

export const namesOf = (seats: SeatInfo[]) => seats.map(({ name }, seat) => name ?? `Seat ${seat + 1}`);

/** The player with normal bots. */
export const usualSeats = (players: number) => ["me", ...Array<string>(players - 1).fill("bot:normal")];
