import type { Catalogue, Replay, Rulebook, TableState, Viewer } from "./types";

/** A request that failed, with a sentence for the player. `status` is 0 if no answer came. */
export class Refused extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

const PATIENCE_MS = 30_000;

async function ask<T>(path: string, body?: unknown, token?: string | null): Promise<T> {
  const headers: Record<string, string> = {};
  if (body !== undefined) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  const response = await fetch(`/api${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Refused("The server cannot be reached. Is grimdeck still running?", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer !== null) return answer;
  throw new Refused(answer?.detail ?? `The server failed to answer (${response.status}).`, response.status);
}

export const tablePath = (id: string) => `/tables/${encodeURIComponent(id)}`;

export const api = {
  catalogue: () => ask<Catalogue>("/games"),
  rulebook: (game: string) => ask<Rulebook>(`/games/${encodeURIComponent(game)}/rulebook`),
  openTable: (game: string, seats: string[], options: Record<string, unknown>) =>
    ask<{ id: string }>("/tables", { game, seats, options }),
  sit: (id: string, seat: number, name: string) =>
    ask<{ token: string }>(`${tablePath(id)}/seats/${seat}`, { name }),
  table: (id: string) => ask<TableState>(tablePath(id)),
  move: (id: string, token: string, move: string, ticket: string) =>
    ask(`${tablePath(id)}/moves`, { move, ticket }, token),
  rematch: (id: string, token: string, sameDeal: boolean) =>
    ask<{ id: string }>(`${tablePath(id)}/rematch`, { same_deal: sameDeal }, token),
  record: (id: string) => ask<unknown>(`${tablePath(id)}/record`),
  replay: (record: unknown, viewer: Viewer, names?: string[]) =>
    ask<Replay>("/replays", { record, viewer, names }),
};
