import angelWings from "emblem:angel-wings";
import anvilImpact from "emblem:anvil-impact";
import backstab from "emblem:backstab";
import beerStein from "emblem:beer-stein";
import crystalBall from "emblem:crystal-ball";
import crystalWand from "emblem:crystal-wand";
import evilBook from "emblem:evil-book";
import evilFork from "emblem:evil-fork";
import furnace from "emblem:furnace";
import gems from "emblem:gems";
import grab from "emblem:grab";
import hoodedAssassin from "emblem:hooded-assassin";
import huntingHorn from "emblem:hunting-horn";
import magicPortal from "emblem:magic-portal";
import magicShield from "emblem:magic-shield";
import manacles from "emblem:manacles";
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
import { PORTRAITS } from "./portraits";

/** The emblem of each Devil, card and Year Event. */
export const EMBLEMS: Record<string, string> = {
  ...PORTRAITS,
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
