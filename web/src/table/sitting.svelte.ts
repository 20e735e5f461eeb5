import { api, reasonOf, Refused } from "../api/requests";
import { TableSocket } from "../api/socket.svelte";
import type { TableState, Told } from "../api/types";
import { loadGame, type Game } from "../games/catalogue";
import { Playback } from "./playback.svelte";

/** A stored move that has not come back over the socket by now means that the socket is dead. */
const ECHO_MS = 4000;

/** One visit to a live table, in a seat or as a spectator: what the server said, and the moves sent back. */
export class Sitting {
  /** The server's last word, which may be ahead of what is shown. */
  latest = $state.raw<TableState>();
  game = $state.raw<Game>();
  playback = $state.raw<Playback<TableState>>();
  /** Why the table cannot be shown at all. */
  failure = $state("");
  /** Why the last move did not go through. */
  refusal = $state("");
  readonly socket: TableSocket;
  readonly id: string;
  readonly token: string | null;

  #answered = $state<string | null>(null);
  #watchdog?: number;
  #arrivals = Promise.resolve();
  /** In a run of moves, what takes each state in place of the playback. */
  #intercept?: (state: TableState) => void;
  /** The events of those states, which are shown with the next. */
  #withheld: Told[] = [];

  constructor(id: string, token: string | null) {
    this.id = id;
    this.token = token;
    this.socket = new TableSocket(id, token, (state) => {
      // Chained, so that states keep their order while the game's code loads.
      this.#arrivals = this.#arrivals
        .then(() => this.#receive(state))
        .catch((error) => void (this.failure = reasonOf(error)));
    });
  }

  /** The moves on offer: none until the table has caught up, or while an answer is on its way. */
  get moves(): string[] {
    if (!this.playback || this.playback.busy || this.socket.link !== "open") return [];
    const { ticket, legal_moves } = this.playback.scene;
    return ticket === this.#answered ? [] : legal_moves;
  }

  play(move: string) {
    void this.playAll([move]);
  }

  /** Gives why the moves did not all go through, or "". */
  async playAll(moves: string[]) {
    let ticket = this.playback?.scene.ticket;
    if (!this.token || !ticket || !this.moves.includes(moves[0])) return "That cannot be done just now.";
    this.#answered = ticket;
    this.refusal = "";
    clearTimeout(this.#watchdog);
    try {
      for (const move of moves.slice(0, -1)) ticket = await this.#advance(this.token, move, ticket);
      this.#intercept = undefined;
      await api.move(this.id, this.token, moves.at(-1)!, ticket);
      this.#watchdog = window.setTimeout(() => {
        if (this.latest?.ticket === ticket) this.socket.connect();
      }, ECHO_MS);
    } catch (error) {
      this.#intercept = undefined;
      this.#answered = null;
      const unsent = error instanceof Refused && error.status === 0;
      this.refusal = unsent ? "Your move did not reach the server. Try it again." : reasonOf(error);
      // The socket may have died in silence, and then the table is stale.
      this.socket.connect();
    }
    return this.refusal;
  }

  leave() {
    clearTimeout(this.#watchdog);
    this.socket.close();
    this.playback?.stop();
  }

  /** Sends a move that leads to another question for this seat, and gives that question's ticket. */
  #advance(token: string, move: string, ticket: string) {
    return new Promise<string>((resolve, reject) => {
      this.#intercept = (state) => state.ticket && state.ticket !== ticket && resolve(state.ticket);
      api.move(this.id, token, move, ticket).then(() => {
        setTimeout(() => reject(new Refused("No answer came.", 0)), ECHO_MS);
      }, reject);
    });
  }

  async #receive(state: TableState) {
    this.game ??= await loadGame(state.game);
    if (state.ticket !== this.latest?.ticket) this.refusal = "";
    this.latest = state;
    if (this.#intercept) {
      this.#withheld.push(...state.events);
      this.#intercept(state);
    } else if (this.playback)
      this.playback.add({ ...state, events: [...this.#withheld.splice(0), ...state.events] });
    else if (state.started) this.playback = new Playback(this.game.client, state);
  }
}
