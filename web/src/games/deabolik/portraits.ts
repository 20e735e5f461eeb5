/** The emblems and colours of the Devils and the Hordes, apart from the others since the home page shows them too. */
import devilMask from "emblem:devil-mask";
import diabloSkull from "emblem:diablo-skull";
import femaleVampire from "emblem:female-vampire";
import fly from "emblem:fly";
import gargoyle from "emblem:gargoyle";
import goblinHead from "emblem:goblin-head";
import hound from "emblem:hound";
import ifrit from "emblem:ifrit";
import imp from "emblem:imp";
import minotaur from "emblem:minotaur";
import oni from "emblem:oni";

export const PORTRAITS: Record<string, string> = {
  lilith: femaleVampire,
  belial: diabloSkull,
  mammon: goblinHead,
  baalzebub: fly,
  mephistopheles: devilMask,
  asmodeus: oni,
  "horde-6": imp,
  "horde-7": hound,
  "horde-8": gargoyle,
  "horde-9": minotaur,
  "horde-10": ifrit,
};

export const TINTS: Record<string, string> = {
  lilith: "#ff8fb8",
  belial: "#ff8a5c",
  mammon: "#f4cf5a",
  baalzebub: "#a6d86a",
  mephistopheles: "#bfa6ff",
  asmodeus: "#6fd3e0",
  "horde-6": "#ff7f66",
  "horde-7": "#f5b84a",
  "horde-8": "#9fcf86",
  "horde-9": "#84bdf0",
  "horde-10": "#d49cf5",
  soul: "#a8ecff",
  deck: "#e0a659",
};
