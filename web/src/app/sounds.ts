/** Every sound is a few fading notes, made here as it is played. */
import { settings } from "./settings.svelte";

/** Its pitch in hertz, when it starts and how long it lasts in seconds, and the pitch that it slides to. */
type Note = [pitch: number, start: number, length: number, slide?: number];

const SOUNDS = {
  card: [[240, 0, 0.07, 90]],
  coin: [
    [1319, 0, 0.1],
    [1760, 0.05, 0.2],
  ],
  blow: [[130, 0, 0.22, 45]],
  omen: [
    [110, 0, 0.9],
    [156, 0.06, 0.8],
  ],
  spell: [[330, 0, 0.4, 880]],
  chime: [
    [523, 0, 0.7],
    [784, 0.1, 0.8],
  ],
  turn: [[659, 0, 0.3]],
  win: [
    [392, 0, 0.5],
    [494, 0.14, 0.5],
    [587, 0.28, 0.6],
    [784, 0.42, 1.4],
  ],
  loss: [
    [294, 0, 0.6],
    [233, 0.25, 0.7],
    [147, 0.5, 1.5],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.07;
const SILENCE = 0.0001;
const ATTACK_SECONDS = 0.008;
/** At the instant speed, a whole scene's sounds would otherwise fall together. */
const LEAST_GAP_MS = 70;

let context: AudioContext | undefined;
let lastAt = -Infinity;

export function sound(name?: Sound) {
  // A browser allows no sound until the page has been touched.
  if (!name || !settings.sound || document.hidden || navigator.userActivation?.hasBeenActive === false)
    return;
  if (SOUNDS[name].length === 1 && performance.now() - lastAt < LEAST_GAP_MS) return;
  lastAt = performance.now();
  context ??= new AudioContext();
  if (context.state === "suspended") void context.resume();
  for (const note of SOUNDS[name]) playNote(context, note as Note);
}

function playNote(audio: AudioContext, [pitch, start, length, slide = pitch]: Note) {
  const [from, until] = [audio.currentTime + start, audio.currentTime + start + length];
  const voice = new OscillatorNode(audio, { type: "triangle" });
  const loudness = new GainNode(audio, { gain: 0 });
  voice.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(slide, until);
  loudness.gain
    .setValueAtTime(SILENCE, from)
    .linearRampToValueAtTime(VOLUME, from + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, until);
  voice.connect(loudness).connect(audio.destination);
  voice.start(from);
  voice.stop(until);
}
