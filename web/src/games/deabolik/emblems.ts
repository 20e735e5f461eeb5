import angelWings from "emblem:angel-wings";
import anvilImpact from "emblem:anvil-impact";
import backstab from "emblem:backstab";
import beerStein from "emblem:beer-stein";
import crystalBall from "emblem:crystal-ball";
import crystalWand from "emblem:crystal-wand";
import devilMask from "emblem:devil-mask";
import diabloSkull from "emblem:diablo-skull";
import evilBook from "emblem:evil-book";
import evilFork from "emblem:evil-fork";
import femaleVampire from "emblem:female-vampire";
import fly from "emblem:fly";
import furnace from "emblem:furnace";
import gargoyle from "emblem:gargoyle";
import gems from "emblem:gems";
import goblinHead from "emblem:goblin-head";
import grab from "emblem:grab";
import hoodedAssassin from "emblem:hooded-assassin";
import hound from "emblem:hound";
import huntingHorn from "emblem:hunting-horn";
import ifrit from "emblem:ifrit";
import imp from "emblem:imp";
import magicPortal from "emblem:magic-portal";
import magicShield from "emblem:magic-shield";
import manacles from "emblem:manacles";
import minotaur from "emblem:minotaur";
import oni from "emblem:oni";
import plagueDoctorProfile from "emblem:plague-doctor-profile";
import seaSerpent from "emblem:sea-serpent";
import silence from "emblem:silence";
import skullStaff from "emblem:skull-staff";
import spectre from "emblem:spectre";
import swordClash from "emblem:sword-clash";
import swordsEmblem from "emblem:swords-emblem";
import tatteredBanner from "emblem:tattered-banner";
import tombstone from "emblem:tombstone";
import voodooDoll from "emblem:voodoo-doll";
import vortex from "emblem:vortex";
import wisdom from "emblem:wisdom";

/** The emblem of each Devil, card and Year Event. */
export const EMBLEMS: Record<string, string> = {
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
  "crystal-ball": crystalBall,
  "soul-stones": gems,
  "staff-of-undead": skullStaff,
  "tome-of-power": evilBook,
  "wand-of-might": crystalWand,
  "double-cross": backstab,
  "forced-agreement": manacles,
  quarrel: swordClash,
  "call-of-followers": huntingHorn,
  "thief-in-the-night": hoodedAssassin,
  "treacherous-troops": tatteredBanner,
  bury: tombstone,
  conjuration: magicPortal,
  forge: anvilImpact,
  "furnace-of-souls": furnace,
  "infernal-plague": plagueDoctorProfile,
  "ritual-of-torment": voodooDoll,
  sanctuary: magicShield,
  "steal-power": grab,
  "vortex-of-magic": vortex,
  "drunken-agreement": beerStein,
  "elder-wisdom": wisdom,
  leviathan: seaSerpent,
  silence,
  "time-of-virtue": angelWings,
  "world-war": swordsEmblem,
  soul: spectre,
  deck: evilFork,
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
