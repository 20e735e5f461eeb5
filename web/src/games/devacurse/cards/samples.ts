import boar from "emblem:boar";
import eagle from "emblem:eagle-head";
import serpent from "emblem:sea-serpent";
import tiger from "emblem:tiger-head";
import helm from "emblem:visored-helm";
import { supplyArt } from "./art";
import type { Row } from "./row";

supplyArt({ boar, "eagle-head": eagle, "sea-serpent": serpent, "tiger-head": tiger, "visored-helm": helm });

const card = (name: string, element: string, cost: string, art: string, more: Partial<Row>): Row => ({
  ...{ name, element, cost, art, type: "soldier", power: "", health: "", skills: "", effect: "" },
  ...more,
});

/** Cards for the cover and the primer, which are shown before any sheet is known. */
export const SAMPLES = {
  earth: card("Furrow Boar", "earth", "1+earth", "boar", { power: "3", health: "2" }),
  fire: card("Saffron Tiger", "fire", "2+fire", "tiger-head", { power: "3", health: "3", skills: "swift" }),
  metal: card("Temple Guard", "metal", "2+metal", "visored-helm", { power: "2", health: "4" }),
  water: card("Sea Serpent", "water", "3+water", "sea-serpent", { power: "4", health: "4" }),
  wind: card("Storm Eagle", "wind", "1+wind", "eagle-head", { power: "2", health: "1", skills: "flying" }),
};
