import type { Component } from "svelte";
import type { Told } from "../api/types";

/** Something that is seen to travel. Both ends are `data-spot` names; the first `from` on the table is used. */
export interface Flight {
  from: string[];
  to: string;
}

/** One moment of an event: the view to show, and for how many milliseconds at normal speed. */
export interface Beat<View> {
  view: View;
  hold: number;
  flights?: Flight[];
  /** Put the event's sentence in the prompt line meanwhile. */
  say?: boolean;
}

/** What is being asked. `moves` is empty while events play, in a replay, and for a spectator. */
export interface Turn {
  prompt: string;
  waitingOn: number[];
  moves: string[];
  refusals: Record<string, string>;
  play(move: string): void;
}

/** The default export of `games/NAME/index.ts`: all that the shared table needs from a game. */
export interface GameClient<View = unknown, Event extends Told = Told> {
  Board: Component<{ view: View; names: string[]; turn: Turn }>;
  /** How the result came about. */
  Outcome: Component<{ view: View; events: Event[] }>;
  /** The first-time explanation. */
  Primer: Component;
  /** Copies an event's new values into the view. It holds no rules, since the server's view follows. */
  beat(view: View, event: Event): Beat<View>;
  /** A few words on how far the game is, such as "Round 2". */
  progress(view: View): string;
  /** The rule at which the rulebook opens. */
  rule(view: View): string;
  /** The ending's title. */
  verdict(view: View): string;
  /** A heading for the log, if this event starts a new part of the game. */
  chapter(event: Event): string | null;
}
