import { api } from "../../api/requests";
import type { Verdict } from "../../api/types";

const COSTLIEST = 5;

/** One seat's review of a record, fetched page by page. To stop asking is to cancel it. */
export class Review {
  seat = $state<number>();
  verdicts = $state.raw<Verdict[]>([]);
  /** How many there will be, once the server has said. */
  decisions = $state<number>();
  running = $state(false);
  error = $state.raw<unknown>();

  #run = 0;

  constructor(readonly record: unknown) {}

  get finished() {
    return this.decisions !== undefined && this.verdicts.length >= this.decisions;
  }

  /** A move that was missed again and again in one stage is one mistake, told where it cost most. */
  get costliest() {
    const slips = this.verdicts.flatMap((verdict) =>
      verdict.slip ? [{ ...verdict, slip: verdict.slip }] : [],
    );
    slips.sort((one, other) => other.slip.cost - one.slip.cost);
    const mistakes = slips.map(({ stage, slip }) => `${stage}: ${slip.better.move}`);
    return slips.filter((_, place) => mistakes.indexOf(mistakes[place]) === place).slice(0, COSTLIEST);
  }

  /** Goes on from where it stopped, if the seat is the same. */
  async start(seat: number) {
    const run = ++this.#run;
    if (seat !== this.seat) [this.seat, this.verdicts, this.decisions] = [seat, [], undefined];
    [this.running, this.error] = [true, undefined];
    try {
      while (!this.finished) {
        const page = await api.review(this.record, seat, this.verdicts.length);
        if (run !== this.#run) return;
        [this.verdicts, this.decisions] = [[...this.verdicts, ...page.verdicts], page.decisions];
      }
    } catch (error) {
      if (run !== this.#run) return;
      this.error = error;
    }
    this.running = false;
  }

  stop() {
    this.#run++;
    this.running = false;
  }
}
