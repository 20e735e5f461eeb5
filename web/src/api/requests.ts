import type {
  BroughtDeck,
  CardSet,
  CheckedSheet,
  Catalogue,
  Fault,
  Replay,
  Rulebook,
  Sheet,
  TableState,
  Viewer,
} from "./types";

/** A request that failed, with a sentence for the player. `status` is 0 if no answer came. */
export class Refused extends Error {
  readonly status: number;
  readonly faults: Fault[];

  constructor(message: string, status: number, faults: Fault[] = []) {
    super(message);
    this.status = status;
    this.faults = faults;
  }
}

export const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

const PATIENCE_MS = 30_000;
const FILE_PATIENCE_MS = 90_000;

async function ask<T>(path: string, body?: unknown, token?: string | null): Promise<T> {
  const headers: Record<string, string> = {};
  const isFile = body instanceof Blob;
  if (body !== undefined) headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  const response = await fetch(`/api${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(isFile ? FILE_PATIENCE_MS : PATIENCE_MS),
  }).catch(() => {
    throw new Refused("The server cannot be reached. Is grimdeck still running?", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer !== null) return answer;
  const reason = answer?.detail ?? `The server failed to answer (${response.status}).`;
  throw new Refused(reason, response.status, answer?.faults);
}

const gamePath = (game: string) => `/games/${encodeURIComponent(game)}`;
export const tablePath = (id: string) => `/tables/${encodeURIComponent(id)}`;

export const api = {
  catalogue: () => ask<Catalogue>("/games"),
  rulebook: (game: string) => ask<Rulebook>(`${gamePath(game)}/rulebook`),
  cards: (game: string) => ask<CardSet>(`${gamePath(game)}/cards`),
  checkSheet: (game: string, file: Blob) => ask<CheckedSheet>(`${gamePath(game)}/cards/check`, file),
  checkDeck: (game: string, text: string, cards?: object[]) =>
    ask<{ cards: Record<string, number> }>(`${gamePath(game)}/deck/check`, { text, cards }),
  openTable: (game: string, seats: string[], options: Record<string, unknown>) =>
    ask<{ id: string }>("/tables", { game, seats, options }),
  sit: (id: string, seat: number, name: string, deck?: BroughtDeck) =>
    ask<{ token: string }>(`${tablePath(id)}/seats/${seat}`, { name, deck }),
  table: (id: string) => ask<TableState>(tablePath(id)),
  tableCards: (id: string) => ask<Sheet>(`${tablePath(id)}/cards`),
  move: (id: string, token: string, move: string, ticket: string) =>
    ask(`${tablePath(id)}/moves`, { move, ticket }, token),
  rematch: (id: string, token: string, sameDeal: boolean) =>
    ask<{ id: string }>(`${tablePath(id)}/rematch`, { same_deal: sameDeal }, token),
  record: (id: string) => ask<unknown>(`${tablePath(id)}/record`),
  replay: (record: unknown, viewer: Viewer, names?: string[]) =>
    ask<Replay>("/replays", { record, viewer, names }),
};
