import { tablePath } from "./requests";
import type { TableState } from "./types";

export type Link = "connecting" | "open" | "lost" | "no-table" | "no-seat";

const FINAL_CLOSES: Record<number, Link> = { 4404: "no-table", 4401: "no-seat" };
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

/** A table's stream of states. It reconnects by itself and asks only for the events that it missed. */
export class TableSocket {
  link = $state<Link>("connecting");

  #socket?: WebSocket;
  #timer?: number;
  #retry = FIRST_RETRY_MS;
  #cursor = 0;
  readonly #address: string;
  readonly #token: string | null;
  readonly #receive: (state: TableState) => void;

  constructor(id: string, token: string | null, receive: (state: TableState) => void) {
    this.#address = `${location.origin.replace(/^http/, "ws")}/api${tablePath(id)}/socket`;
    this.#token = token;
    this.#receive = receive;
  }

  connect() {
    this.close();
    const socket = (this.#socket = new WebSocket(this.#address));
    socket.onopen = () => socket.send(JSON.stringify({ token: this.#token, since: this.#cursor }));
    socket.onmessage = ({ data }) => {
      const state: TableState = JSON.parse(data);
      this.#cursor = state.cursor;
      this.#retry = FIRST_RETRY_MS;
      this.link = "open";
      this.#receive(state);
    };
    socket.onclose = ({ code }) => {
      this.link = FINAL_CLOSES[code] ?? "lost";
      if (this.link !== "lost") return;
      this.#timer = window.setTimeout(() => this.connect(), this.#retry);
      this.#retry = Math.min(this.#retry * 2, LONGEST_RETRY_MS);
    };
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }
}
