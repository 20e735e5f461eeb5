import { forGood } from "./storage";

/** This browser's keys to one table. It is a stored format. */
export interface Keys {
  table: string;
  game: string;
  /** A seat's token, or the one that claims a kept seat. */
  token?: string;
  host?: string;
  /** The token of each seat, where several people share this device. `token` is the first. */
  shared?: string[];
}

const stored = () => forGood.read<Keys[]>("seats", []);

let ring = $state.raw(stored());

/** Another tab may have sat down, or been given a new token. */
export function rereadKeys() {
  ring = stored();
}

addEventListener("storage", rereadKeys);

/** The latest first. */
export const allKeys = () => ring;

export const keysTo = (table: string) => ring.find((keys) => keys.table === table);

/** The token with which this browser comes to a table, or null for a spectator. */
export const keyTo = (table: string) => keysTo(table)?.token ?? keysTo(table)?.host ?? null;

function change(table: string, changed: (keys?: Keys) => Keys | undefined) {
  const all = stored();
  const keys = changed(all.find((keys) => keys.table === table));
  const others = all.filter((keys) => keys.table !== table);
  forGood.write("seats", keys?.token || keys?.host ? [keys, ...others] : others);
  rereadKeys();
}

const including = (tokens: string[], token: string) => (tokens.includes(token) ? tokens : [...tokens, token]);

/** At a shared device, a new token joins the others. */
export function keepKeys(keys: Keys) {
  change(keys.table, (old) => {
    const shared = old?.shared && keys.token ? including(old.shared, keys.token) : undefined;
    return { ...old, ...keys, ...(shared && { shared, token: shared[0] }) };
  });
}

export const forgetTable = (table: string) => change(table, () => undefined);

/** Drops a token that has died. Any other key to the table is kept. */
export function dropKey(table: string, dead: string | null) {
  const alive = (key?: string) => (key === dead ? undefined : key);
  change(table, (keys) => {
    const shared = keys?.shared?.filter(alive);
    return keys && { ...keys, shared, token: shared ? shared[0] : alive(keys.token), host: alive(keys.host) };
  });
}
