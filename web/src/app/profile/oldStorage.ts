/**
 * Imports what an earlier release kept in the browser (format 1) into the profile.
 * The browser's copy stays, so that a server which is only being tried out on the same address does not
 * take it away.
 */
import { profileApi } from "../../api/profile";
import { localStore } from "../storage";
import type { Changes, Item, Kind } from "./changes";
import { profile } from "./profile.svelte";

const GAME = "devacurse";
const LARGEST_COUNT = 999;

type TableTokens = Omit<Item<"seats">, "at"> & { table: string };
type Result = Omit<Item<"results">, "at"> & { table: string };
type Deck = Pick<Item<"decks">, "title" | "cards"> & { id: string };

interface Sheet {
  file: string;
  rows: Record<string, string>[];
  caveat?: string | null;
  withOurs: boolean;
}

const isLine = (line?: Partial<Deck["cards"][number]>) =>
  typeof line?.name === "string" &&
  Number.isInteger(line.count) &&
  line.count! > 0 &&
  line.count! <= LARGEST_COUNT;

const isDeck = (deck?: Partial<Deck>) =>
  typeof deck?.id === "string" &&
  typeof deck.title === "string" &&
  Array.isArray(deck.cards) &&
  deck.cards.every(isLine);

function listIn<T>(key: string, field: string): T[] {
  const { format, [field]: list } = localStore.read<Record<string, unknown>>(key, {});
  return format === 1 && Array.isArray(list) ? list : [];
}

/** The stored lists have an order and no times, so each item is dated by its place. */
function missing<K extends Kind>(kind: K, earliestFirst: [string, Omit<Item<K>, "at">][]) {
  const start = Date.now() - earliestFirst.length;
  const dated = earliestFirst.map(([key, item], place) => [key, { ...item, at: start + place }] as const);
  return Object.fromEntries(dated.filter(([key]) => !profile.all(kind).has(key)));
}

function storedItems(): Changes {
  const { name } = localStore.read<{ name?: string }>("settings", {});
  const seats = [...localStore.read<TableTokens[]>("seats", [])].reverse();
  const decks = listIn<Deck>(`${GAME}.decks`, "decks").filter(isDeck).reverse();
  const results = listIn<Result>("results", "results");
  return {
    player: name && !profile.all("player").get("name") ? { name } : {},
    seats: missing(
      "seats",
      seats.map(({ table, game, token, host, shared }) => [table, { game, token, host, shared }]),
    ),
    decks: missing(
      "decks",
      decks.map(({ id, title, cards }) => [id, { game: GAME, title, cards }]),
    ),
    results: missing(
      "results",
      results.map(({ table, ...result }) => [table, result]),
    ),
  };
}

function storedSheet() {
  return new Promise<Sheet | undefined>((resolve, reject) => {
    const opening = indexedDB.open("grimdeck", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("sheets");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const request = opening.result.transaction("sheets").objectStore("sheets").get(GAME);
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
      opening.result.close();
    };
  });
}

async function importSheet() {
  const sheet = await storedSheet();
  if (!sheet || (await profileApi.sheet(GAME)).sheet) return;
  const { file, rows, caveat, withOurs } = sheet;
  await profileApi.keepSheet(GAME, { file, rows, caveat, alone: !withOurs });
}

/** A checksum of what is stored, or null if nothing is. Format 1 wrote the settings on every visit. */
function checksum() {
  const stored = ["settings", "seats", `${GAME}.decks`, "results"].map((key) => localStore.read(key, null));
  if (stored.every((value) => value === null)) return null;
  let sum = 0;
  for (const character of JSON.stringify(stored))
    sum = (Math.imul(sum, 31) + character.codePointAt(0)!) >>> 0;
  return String(sum);
}

/** The profile records what it has imported, so that what the player deletes afterwards does not come back. */
export async function importOldStorage() {
  const sum = checksum();
  if (sum === null) return;
  const adopted = profile.all("adopted");
  if (!adopted.has(sum)) profile.change({ ...storedItems(), adopted: { [sum]: true } });
  if (adopted.has(`${sum} sheet`)) return;
  try {
    await importSheet();
    profile.change({ adopted: { [`${sum} sheet`]: true } });
  } catch {
    // The next visit tries again.
  }
}
