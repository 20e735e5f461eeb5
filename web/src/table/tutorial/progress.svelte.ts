import { localStore } from "../../app/storage";
import type { Turn } from "../../games/client";
import type { TableSession } from "../session.svelte";

interface Place {
  table: string;
  /** The number of the last lesson that was read. */
  read: number;
  skipped: boolean;
}

/** The learner's way through the lessons that the server sends with each question. */
export class TutorialProgress {
  #place: Place;
  readonly #key: string;

  constructor(private readonly session: TableSession) {
    this.#key = `tutorial.${session.table.game}`;
    const kept = localStore.read<Place | null>(this.#key, null);
    this.#place = $state.raw(
      kept?.table === session.id ? kept : { table: session.id, read: 0, skipped: false },
    );
  }

  get length() {
    return this.session.table.tutorial?.length ?? 0;
  }

  /** There are lessons to come, even if they are being skipped. */
  get unfinished() {
    return Boolean(this.session.mine && this.#due && this.#place.read < this.length);
  }

  get guiding() {
    return this.unfinished && !this.#place.skipped;
  }

  /** The lesson to show. It waits until the table has caught up. */
  get lesson() {
    if (!this.guiding || !this.session.moves.length) return undefined;
    return this.#due?.find(({ number, move }) => move || number > this.#place.read);
  }

  /** The question, narrowed to what the lesson asks. */
  narrow(turn: Turn): Turn {
    const { lesson } = this;
    if (!lesson) return turn;
    if (!lesson.move) return { ...turn, prompt: "Read on when you are ready.", offered: [] };
    const refusal = "That is legal, but the tutorial asks for something else.";
    const offered = turn.offered.flatMap((move) => {
      if (move.text === lesson.move || move.refusal) return [move];
      // A move of one word is a button, which need not be shown at all.
      return move.text.includes(" ") ? [{ ...move, refusal }] : [];
    });
    return { ...turn, offered, narrowed: true };
  }

  next() {
    this.#keep({ read: this.lesson?.number ?? this.#place.read });
  }

  skip(skipped = true) {
    this.#keep({ skipped });
  }

  get #due() {
    return this.session.playback?.scene.tutorial?.due;
  }

  #keep(change: Partial<Place>) {
    this.#place = { ...this.#place, ...change };
    localStore.write(this.#key, this.#place);
  }
}
