import { icons } from "@iconify-json/game-icons";
import type { Plugin } from "vite";

const PREFIX = "emblem:";
const INDEX = "emblem-shards";
const SHARD = "emblem-shard-";
const SHARD_SIZE = 24;

const NAMES = Object.keys(icons.icons).sort();

const pathOf = (name: string) => icons.icons[name]?.body.match(/ d="([^"]+)"/)?.[1];

function index() {
  const firsts = NAMES.filter((_, place) => place % SHARD_SIZE === 0);
  const entries = firsts.map((first, shard) => `["${first}", () => import("${SHARD}${shard}")]`);
  return `[${entries.join(",")}]`;
}

function shard(number: number) {
  const names = NAMES.slice(number * SHARD_SIZE, (number + 1) * SHARD_SIZE);
  return JSON.stringify(Object.fromEntries(names.map((name) => [name, pathOf(name)])));
}

/**
 * Makes `import flame from "emblem:flame"` give that game-icon's SVG path. For names that are known only in
 * the browser, "emblem-shards" lists the whole set in small parts, each fetched when it is first needed.
 */
export function emblems(): Plugin {
  const isOurs = (id: string) => id === INDEX || id.startsWith(PREFIX) || id.startsWith(SHARD);
  return {
    name: "emblems",
    resolveId: (id) => (isOurs(id) ? `\0${id}` : null),
    load(resolved) {
      const id = resolved.slice(1);
      if (!resolved.startsWith("\0") || !isOurs(id)) return null;
      if (id === INDEX) return `export default ${index()};`;
      if (id.startsWith(SHARD)) return `export default ${shard(Number(id.slice(SHARD.length)))};`;
      const name = id.slice(PREFIX.length);
      const path = pathOf(name) ?? this.error(`game-icons has no icon named "${name}".`);
      return `export default ${JSON.stringify(path)};`;
    },
  };
}
