import type { Component } from "svelte";
import { api } from "../api/requests";
import type { GameInfo } from "../api/types";
import type { GameClient, WorkshopClient } from "./client";

const clients = import.meta.glob<GameClient>("./*/index.ts", { import: "default" });
const workshops = import.meta.glob<WorkshopClient>("./*/workshop/index.ts", { import: "default" });
const covers = import.meta.glob<Component>("./*/Cover.svelte", { import: "default" });
import.meta.glob("./*/mood.css", { eager: true });

export interface Game {
  info: GameInfo;
  client: GameClient;
}

export async function findGame(name: string) {
  const { games } = await api.catalogue();
  const info = games.find((game) => game.name === name);
  if (!info) throw new Error(`This server has no game named "${name}".`);
  return info;
}

export const loadClient = (name: string) => (clients[`./${name}/index.ts`] ?? clients["./plain/index.ts"])();

export async function loadGame(name: string): Promise<Game> {
  const [info, client] = await Promise.all([findGame(name), loadClient(name)]);
  if (client.learn) client.learn((await api.rulebook(name)).glossary);
  return { info, client };
}

/** Undefined for a game with no decks to build. */
export const loadWorkshop = async (name: string): Promise<WorkshopClient | undefined> =>
  workshops[`./${name}/workshop/index.ts`]?.();

export const loadCover = (name: string) =>
  (covers[`./${name}/Cover.svelte`] ?? covers["./plain/Cover.svelte"])();
