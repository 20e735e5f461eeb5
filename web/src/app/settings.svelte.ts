import { prefersReducedMotion } from "svelte/motion";
import { forGood } from "./storage";

/** How long each speed takes over things, against normal. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

interface Settings {
  speed: keyof typeof SPEEDS;
  autoAnswer: boolean;
  still: boolean;
  sound: boolean;
  /** The table is told in words, in place of its board. */
  text: boolean;
  /** At a shared device, a seat with no real choice is not passed the device. */
  skipForced: boolean;
  notify: boolean;
  name: string;
  /** The games whose first-time explanation has been shown. */
  introduced: string[];
}

export const settings: Settings = $state({
  speed: "normal",
  autoAnswer: true,
  still: false,
  sound: true,
  text: false,
  skipForced: false,
  notify: false,
  name: "",
  introduced: [],
  ...forGood.read("settings", {}),
});

$effect.root(() => {
  $effect(() => void forGood.write("settings", $state.snapshot(settings)));
});

export const isStill = () => settings.still || prefersReducedMotion.current;

/** A time to read something, at the player's speed. Reduced motion does not shorten it. */
export const paced = (ms: number) => ms * (SPEEDS[settings.speed] ?? 1);

/** The length of a movement. */
export const moving = (ms: number) => (isStill() ? 0 : paced(ms));
