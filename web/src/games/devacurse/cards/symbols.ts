import anvil from "emblem:anvil";
import bow from "emblem:bow-arrow";
import drop from "emblem:drop";
import fangs from "emblem:fangs";
import wing from "emblem:feathered-wing";
import lotus from "emblem:lotus";
import peaks from "emblem:peaks";
import bottle from "emblem:poison-bottle";
import slash from "emblem:quick-slash";
import flame from "emblem:small-fire";
import spear from "emblem:spear-hook";
import tower from "emblem:stone-tower";
import tornado from "emblem:tornado";
import wingfoot from "emblem:wingfoot";

/** The five elements, and the blessing that has none. */
export const ELEMENTS: Record<string, { emblem: string; tint: string }> = {
  earth: { emblem: peaks, tint: "#a9c46c" },
  fire: { emblem: flame, tint: "#ff8f66" },
  metal: { emblem: anvil, tint: "#c9c6dc" },
  water: { emblem: drop, tint: "#6db4ff" },
  wind: { emblem: tornado, tint: "#7fe3d0" },
  unaligned: { emblem: lotus, tint: "#ecd9a8" },
};

export const SKILLS: Record<string, { emblem: string; meaning: string }> = {
  swift: { emblem: wingfoot, meaning: "May attack in the spiral in which it was called." },
  flying: { emblem: wing, meaning: "Only flying or reach can block it." },
  reach: { emblem: bow, meaning: "May block flying." },
  steadfast: { emblem: tower, meaning: "Blocking does not deplete it." },
  "first-strike": { emblem: slash, meaning: "Deals its damage first." },
  pierce: { emblem: spear, meaning: "Attacking, its spare damage comes off life." },
  drain: { emblem: fangs, meaning: "When it deals damage, its player gains its power in life." },
  poison: { emblem: bottle, meaning: "What it wounds stays depleted next spiral." },
};
