import { beforeEach, expect, test, vi } from "vitest";
import { draftsApi } from "../../src/api/drafts";
import { Refused } from "../../src/api/requests";
import { dropPendingToken, pendingToken } from "../../src/app/pendingTokens";
import { DraftSession, readDraft } from "../../src/pages/draft/session.svelte";

const tokens = vi.hoisted(() => new Map());

vi.mock("../../src/app/draftTokens", () => ({
  draftToken: (id) => tokens.get(id) ?? null,
  saveDraftToken: (id, _game, token) => tokens.set(id, token),
  forgetDraft: (id) => tokens.delete(id),
}));
vi.mock("../../src/app/draftSummaries.svelte", () => ({ saveDraftSummary() {} }));
vi.mock("../../src/app/openTable", () => ({}));
vi.mock("../../src/app/router.svelte", () => ({}));
vi.mock("../../src/app/settings.svelte", () => ({ settings: {} }));
vi.mock("../../src/app/tokens.svelte", () => ({}));

const NO_ANSWER = new Refused("The server cannot be reached.", 0);
const watching = (revision) => ({ id: "pod", revision, seat: null, seats: [{}], own: null });
const seated = (revision, ...picks) => ({ ...watching(revision), seat: 0, own: { picks } });

beforeEach(() => {
  vi.restoreAllMocks();
  vi.useFakeTimers();
  vi.clearAllTimers();
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("addEventListener", () => {});
  tokens.clear();
  dropPendingToken("pod");
});

test.each([
  ["arrived shows no error", seated(2, "imp"), undefined],
  ["did not arrive says so", seated(2), NO_ANSWER],
])("an unanswered pick that %s", async (_, after, error) => {
  tokens.set("pod", "token");
  vi.spyOn(draftsApi, "act").mockRejectedValue(NO_ANSWER);
  vi.spyOn(draftsApi, "read").mockResolvedValue(after);
  const session = new DraftSession(seated(1));
  expect(await session.pick("imp")).toBe(!error);
  expect(session.request.error).toBe(error);
  expect(session.state).toEqual(after);
});

test("a seat whose answer was lost is found, and its request is then settled", async () => {
  const join = vi.spyOn(draftsApi, "join").mockRejectedValue(NO_ANSWER);
  vi.spyOn(draftsApi, "read").mockResolvedValue(seated(2));
  await new DraftSession(watching(1)).join("Ada");
  await readDraft("pod");
  expect(tokens.get("pod")).toBe(join.mock.calls[0][2]);
  expect(pendingToken("pod")).toBeUndefined();
});

test("a spectator's look that comes back late does not unseat the player", async () => {
  let answer;
  const late = new Promise((resolve) => (answer = resolve));
  vi.spyOn(draftsApi, "read").mockReturnValueOnce(late).mockResolvedValue(seated(2));
  vi.spyOn(draftsApi, "join").mockResolvedValue({ token: "token" });
  const session = new DraftSession(watching(1));
  session.follow();
  await vi.advanceTimersToNextTimerAsync();
  await session.join("Ada");
  answer(watching(2));
  await vi.advanceTimersByTimeAsync(0);
  expect(session.state.seat).toBe(0);
});

test("a poll does not show the next pack while a pick from it would be dropped", async () => {
  tokens.set("pod", "token");
  let answer;
  vi.spyOn(draftsApi, "act").mockReturnValue(new Promise((resolve) => (answer = resolve)));
  const read = vi.spyOn(draftsApi, "read").mockResolvedValue(seated(2, "imp"));
  const session = new DraftSession(seated(1));
  session.follow();
  const picking = session.pick("imp");
  await vi.advanceTimersToNextTimerAsync();
  expect(read).toHaveBeenCalledOnce();
  expect(session.state.own.picks).toEqual([]);
  answer(seated(2, "imp"));
  await picking;
  expect([session.state.own.picks, session.request.busy]).toEqual([["imp"], false]);
});

test("polling goes on through a lost connection, and ends when the draft is gone", async () => {
  const read = vi.spyOn(draftsApi, "read");
  read.mockRejectedValueOnce(NO_ANSWER).mockRejectedValue(new Refused("There is no such draft.", 404));
  new DraftSession(watching(1)).follow();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(read).toHaveBeenCalledTimes(2);
});
