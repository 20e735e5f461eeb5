import { icons } from "@iconify-json/game-icons";
import type { Plugin } from "vite";

const PREFIX = "emblem:";

/** Makes `import flame from "emblem:flame"` give that game-icon's SVG path, so only those in use are shipped. */
export function emblems(): Plugin {
  return {
    name: "emblems",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      const paths = [...(icons.icons[name]?.body ?? "").matchAll(/ d="([^"]+)"/g)];
      if (paths.length !== 1) this.error(`game-icons has no single-path icon named "${name}".`);
      return `export default ${JSON.stringify(paths[0][1])};`;
    },
  };
}
