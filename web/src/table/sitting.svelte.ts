import { api, reasonOf, Refused } from "../api/requests";
import { TableSocket } from "../api/socket.svelte";
import type { TableState } from "../api/types";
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

  async play(move: string) {
    const ticket = this.playback?.scene.ticket;
    if (!this.token || !ticket || !this.moves.includes(move)) return;
    this.#answered = ticket;
    this.refusal = "";
    clearTimeout(this.#watchdog);
    try {
      await api.move(this.id, this.token, move, ticket);
      this.#watchdog = window.setTimeout(() => {
        if (this.latest?.ticket === ticket) this.socket.connect();
      }, ECHO_MS);
    } catch (error) {
      this.#answered = null;
      const unsent = error instanceof Refused && error.status === 0;
      this.refusal = unsent ? "Your move did not reach the server. Try it again." : reasonOf(error);
      // The socket may have died in silence, and then the table is stale.
      this.socket.connect();
    }
  }

  leave() {
    clearTimeout(this.#watchdog);
    this.socket.close();
    this.playback?.stop();
  }

  async #receive(state: TableState) {
    this.game ??= await loadGame(state.game);
    if (state.ticket !== this.latest?.ticket) this.refusal = "";
    this.latest = state;
    if (this.playback) this.playback.add(state);
    else if (state.started) this.playback = new Playback(this.game.client, state);
  }
}
