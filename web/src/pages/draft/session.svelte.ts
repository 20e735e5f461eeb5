import { draftsApi, type Contest, type DraftState } from "../../api/drafts";
import { refusedWith, tablePath } from "../../api/requests";
import { saveDraftSummary } from "../../app/draftSummaries.svelte";
import { draftToken, forgetDraft, saveDraftToken } from "../../app/draftTokens";
import { DEFAULT_NAME } from "../../app/openTable";
import { dropPendingToken, pendingToken, withPendingToken } from "../../app/pendingTokens";
import { go } from "../../app/router.svelte";
import { settings } from "../../app/settings.svelte";
import { saveTokens } from "../../app/tokens.svelte";
import { RequestState } from "../../parts/requestState.svelte";

const POLL_MS = { waiting: 1000, otherwise: 3000 };
/** A person who has touched nothing for this long no longer counts as there. */
const IDLE_MS = 120_000;

/** The draft as this browser's seat sees it. A refused token is dropped, and the view is a spectator's. */
export async function readDraft(id: string, present = true): Promise<DraftState> {
  const held = draftToken(id);
  // A request for a seat may have gone through although its answer was lost.
  const token = held ?? pendingToken(id) ?? null;
  try {
    const state = await draftsApi.read(id, token, present);
    if (token && !held) {
      saveDraftToken(id, state.game, token);
      dropPendingToken(id);
    }
    return state;
  } catch (error) {
    if (!refusedWith(error, 401)) throw error;
    if (held && held === draftToken(id)) forgetDraft(id);
    return draftsApi.read(id, null, false);
  }
}

/** One page's draft: its newest state, and what the player can do in it. */
export class DraftSession {
  state: DraftState;
  /** Why the last poll failed. */
  fault = $state.raw<unknown>();
  readonly request = new RequestState();

  constructor(first: DraftState) {
    this.state = $state.raw(first);
  }

  nameOf(seat: number) {
    return this.state.seats[seat].name ?? "";
  }

  /** Polls for as long as the page is open and the draft exists. Returns a function that stops it. */
  follow() {
    const listening = new AbortController();
    let activeAt = Date.now();
    let timer: number;
    const poll = async () => {
      const present = !document.hidden && Date.now() - activeAt < IDLE_MS;
      // A press during a request does nothing, so the next pack waits for that request's own answer.
      if (present || !this.state.finished) await this.#refresh(present, () => !this.request.busy);
      const { awaited, finished } = this.state;
      const wait = awaited || finished || !present ? POLL_MS.otherwise : POLL_MS.waiting;
      if (!listening.signal.aborted && !refusedWith(this.fault, 404)) timer = window.setTimeout(poll, wait);
    };
    for (const type of ["pointerdown", "pointermove", "keydown", "scroll", "focus"])
      addEventListener(type, () => (activeAt = Date.now()), { signal: listening.signal, passive: true });
    saveDraftSummary(this.state, Date.now());
    // As at a table, opening the page takes the seat back from a bot.
    if (this.state.seats[this.state.seat ?? -1]?.covered) void this.comeBack();
    timer = window.setTimeout(poll, POLL_MS.waiting);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }

  join(typed: string) {
    const { id, game } = this.state;
    return this.request.run(async () => {
      await withPendingToken(id, async (made) => {
        saveDraftToken(id, game, (await draftsApi.join(id, typed.trim() || DEFAULT_NAME, made)).token);
      });
      settings.name = typed.trim();
      await this.#refresh();
    });
  }

  start = () => this.#try("start");
  comeBack = () => this.#try("return");
  pick = (card: string) => this.#try("picks", { number: this.state.own!.picks.length, card });
  handIn = (cards: Record<string, number>) => this.#try("deck", { cards });
  replace = (seat: number) => this.#send(`seats/${seat}/replace`);

  async leave() {
    await this.#send("leave");
    if (this.state.seat === null) forgetDraft(this.state.id);
    go("/");
  }

  /** Goes to the table of the next duel, where the draft's token holds the seat. */
  async play(contest: Contest) {
    if (!(await this.#try("duels", { contest }))) return;
    const { id, game, gauntlet } = this.state;
    const table = contest === "gauntlet" ? gauntlet?.table : this.pairing?.table;
    if (!table) return;
    saveTokens({ table, game, token: draftToken(id)! });
    go(tablePath(table));
  }

  /** The player's own, in the present round. */
  get pairing() {
    const { rounds, seat } = this.state;
    return rounds.at(-1)?.find(({ seats }) => seats.includes(seat ?? -1));
  }

  #try(action: string, body?: object) {
    return this.request.run(async () => {
      const before = JSON.stringify(this.state.own);
      try {
        await this.#send(action, body);
      } catch (error) {
        await this.#refresh();
        const onlyTheAnswerWasLost = refusedWith(error, 0) && JSON.stringify(this.state.own) !== before;
        if (!onlyTheAnswerWasLost) throw error;
      }
    });
  }

  async #send(action: string, body = {}) {
    this.#show(await draftsApi.act(this.state.id, draftToken(this.state.id), action, body));
  }

  async #refresh(present = true, mayShow = () => true) {
    try {
      const next = await readDraft(this.state.id, present);
      // A poll that was sent as a spectator may be answered after a seat was taken.
      if (mayShow() && (next.seat !== null || !draftToken(next.id))) this.#show(next);
    } catch (error) {
      this.fault = error;
    }
  }

  #show(next: DraftState) {
    // The server is back, so a request that did not reach it is no longer news.
    if (this.fault && refusedWith(this.request.error, 0)) this.request.error = undefined;
    this.fault = undefined;
    if (next.revision < this.state.revision || JSON.stringify(next) === JSON.stringify(this.state)) return;
    this.state = next;
    saveDraftSummary(next);
  }
}
