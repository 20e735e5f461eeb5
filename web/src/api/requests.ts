import { expanded } from "./replay";
import type {
  BroughtDeck,
  CardSet,
  CheckedSheet,
  Catalogue,
  Fault,
  Hint,
  PlaytestPage,
  PlaytestRequest,
  CompactReplay,
  ReviewPage,
  Rulebook,
  ServerInfo,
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

export const refusedWith = (error: unknown, ...statuses: number[]) =>
  error instanceof Refused && statuses.includes(error.status);

const PATIENCE_MS = 30_000;
/** Short, since a move may safely be sent again. */
const MOVE_PATIENCE_MS = 8000;
const FILE_PATIENCE_MS = 90_000;
/** Long, since a playtest gives way to everything else on a busy server. */
const PLAYTEST_PATIENCE_MS = 90_000;

/** More events or lines of talk than any table has. */
const PAST_THE_END = 1_000_000;

export async function ask<T>(
  path: string,
  body?: unknown,
  token?: string | null,
  { method = body === undefined ? "GET" : "POST", patience = PATIENCE_MS, init = {} as RequestInit } = {},
): Promise<T> {
  const headers = { ...init.headers } as Record<string, string>;
  const isFile = body instanceof Blob;
  if (body !== undefined) headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  const response = await fetch(`/api${path}`, {
    ...init,
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(isFile ? FILE_PATIENCE_MS : patience),
  }).catch(() => {
    throw new Refused("The server cannot be reached. Is grimdeck still running?", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer !== null) return answer;
  if (response.ok) throw new Refused("The server's answer was cut short.", 0);
  const reason = answer?.detail ?? `The server failed to answer (${response.status}).`;
  throw new Refused(reason, response.status, answer?.faults);
}

const gamePath = (game: string) => `/games/${encodeURIComponent(game)}`;
export const tablePath = (id: string) => `/tables/${encodeURIComponent(id)}`;

/** What a table among friends is set up with. `clock` is the seconds for a move. */
export interface Terms {
  clock?: number;
  hints?: boolean;
}

/** A request for a seat. With `rename` false, a name that is taken is refused. */
export interface Application {
  name?: string;
  deck?: BroughtDeck;
  rename?: boolean;
  token?: string;
}

export const api = {
  server: () => ask<ServerInfo>("/server"),
  catalogue: () => ask<Catalogue>("/games"),
  rulebook: (game: string) => ask<Rulebook>(`${gamePath(game)}/rulebook`),
  cards: (game: string) => ask<CardSet>(`${gamePath(game)}/cards`),
  checkSheet: (game: string, file: Blob) => ask<CheckedSheet>(`${gamePath(game)}/cards/check`, file),
  checkDeck: (game: string, text: string, cards?: object) =>
    ask<{ cards: Record<string, number> }>(`${gamePath(game)}/deck/check`, { text, cards }),
  playtest: (game: string, asked: PlaytestRequest) =>
    ask<PlaytestPage>(`${gamePath(game)}/playtests`, asked, null, { patience: PLAYTEST_PATIENCE_MS }),
  openTable: (game: string, seats: string[], options: Record<string, unknown>, terms: Terms) =>
    ask<{ id: string; host_token: string }>("/tables", { game, seats, options, ...terms }),
  sit: (id: string, seat: number, token: string | null, asked: Application) =>
    ask<{ token: string }>(`${tablePath(id)}/seats/${seat}`, asked, token),
  /** The table's state, without its events and talk. The server does not take it for being at the table. */
  glance: (id: string, token: string | null) =>
    ask<TableState>(
      `${tablePath(id)}?present=false&since=${PAST_THE_END}&heard=${PAST_THE_END}`,
      undefined,
      token,
    ),
  tableCards: (id: string, token: string | null) => ask<Sheet>(`${tablePath(id)}/cards`, undefined, token),
  move: (id: string, token: string, move: string, ticket: string) =>
    ask(`${tablePath(id)}/moves`, { move, ticket }, token, { patience: MOVE_PATIENCE_MS }),
  rematch: (id: string, token: string, sameDeal: boolean) =>
    ask<{ id: string }>(`${tablePath(id)}/rematch`, { same_deal: sameDeal }, token),
  record: (id: string) => ask<unknown>(`${tablePath(id)}/record`),
  replay: (record: unknown, viewer: Viewer, names?: string[]) =>
    ask<CompactReplay>("/replays", { record, viewer, names }).then(expanded),
  hint: (id: string, token: string | null) => ask<Hint>(`${tablePath(id)}/hint`, {}, token),
  review: (record: unknown, seat: number, first: number) =>
    ask<ReviewPage>("/reviews", { record, seat, first }),
  prepared: (game: string, kind: "tutorial" | "daily", name: string) =>
    ask<{ id: string; token: string }>(`${gamePath(game)}/${kind}`, { name }),
  whatIf: (record: unknown, moves: number, seat: number, name: string, bot: string) =>
    ask<{ id: string; token: string }>("/what-ifs", { record, moves, seat, name, bot }),
};
