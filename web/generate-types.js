/** Writes the client's types from openapi.json: the API's, and for each game those named `GAME.Name`. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const document = JSON.parse(readFileSync("openapi.json", "utf8"));
writeFileSync("src/api/schema.d.ts", astToString(await openapiTS(document)));

const names = Object.keys(document.components.schemas);
for (const game of readdirSync("src/games")) {
  const own = names.filter((name) => name.startsWith(`${game}.`));
  if (!own.length) continue;
  const lines = own.map((name) => `export type ${name.split(".")[1]} = components["schemas"]["${name}"];`);
  const heading = 'import type { components } from "../../api/schema";';
  writeFileSync(`src/games/${game}/schema.d.ts`, [heading, ...lines, ""].join("\n"));
}
