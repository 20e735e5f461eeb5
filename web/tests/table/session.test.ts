import { beforeEach, expect, test, vi } from "vitest";
import { api, Refused } from "../../src/api/requests";
import { TableSession } from "../../src/table/session.svelte";

const server = vi.hoisted(() => ({ send: undefined }));

vi.mock("../../src/api/socket.svelte", () => ({
  TableSocket: class {
    link = "open";
    constructor(_id, _token, receive) {
      server.send = receive;
    }
    revive() {}
  },
}));
vi.mock("../../src/app/settings.svelte", () => ({ paced: () => 0 }));
vi.mock("../../src/app/sounds", () => ({ sound() {} }));
vi.mock("../../src/app/tokens.svelte", () => ({}));
vi.mock("../../src/games/catalogue", () => ({ loadGame: async () => ({ client: {} }) }));

const asking = (ticket, move) => ({
  ...{ started: true, events: [], talk: [], take_backs: 0 },
  ...{ ticket, view: { ticket }, legal_moves: [move] },
});
const [OPENING, DRAFTING, AFTER] = [asking("1", "offer"), asking("2", "send"), asking("3", "pass")];

async function hear(state) {
  server.send(state);
  await vi.advanceTimersByTimeAsync(0);
}

let session;

beforeEach(async () => {
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  session = new TableSession("table", "token");
  await hear(OPENING);
});

test("a run of moves shows no question of its own, even if news comes before its last answer", async () => {
  const move = vi.spyOn(api, "move").mockResolvedValue({});
  void session.play(["offer", "send"]);
  await hear(DRAFTING);
  expect(move).toHaveBeenLastCalledWith("table", "token", "send", "2");

  await hear({ ...DRAFTING, talk: [{ number: 0, kind: "chat" }] });
  expect(session.playback.view).toBe(OPENING.view);
  expect(session.moves).toEqual([]);

  await hear(AFTER);
  expect(session.playback.view).toBe(AFTER.view);
  expect(session.moves).toEqual(["pass"]);
});

test("a run that breaks off shows the question that it came to", async () => {
  vi.spyOn(api, "move").mockResolvedValueOnce({}).mockRejectedValue(new Refused("Not now.", 422));
  const played = session.play(["offer", "send"]);
  await hear(DRAFTING);
  expect(await played).toBe("Not now.");

  await hear(DRAFTING);
  expect(session.moves).toEqual(["send"]);
});
