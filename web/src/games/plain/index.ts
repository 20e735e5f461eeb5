/** The table of any game that has none of its own. */
import type { Told } from "../../api/types";
import { paced } from "../../app/settings.svelte";
import { listed } from "../../parts/words";
import type { GameClient } from "../client";
import Board from "./Board.svelte";
import { describe } from "./description";
import type { View } from "./layout";
import Outcome from "./Outcome.svelte";
import Primer from "./Primer.svelte";

const READING_MS = 900;

export default {
  Board,
  Outcome,
  Primer,
  // What an event changes is not known here, so the table shows where they lead while each is read out.
  beat: (_, event, { view, next }) => ({ view, say: true, hold: event.text && !next ? READING_MS : 0 }),
  sounds: { play: "card" },
  describe,
  gloss: () => "",
  thinking: 700,
  hesitation: () => paced(800 * (1 + Math.random())),
  progress: (view) => view.layout?.stage ?? "",
  rule: (view) => view.rule ?? "",
  verdict(_, { winners, seat, seats }) {
    if (!winners?.length) return "Nobody wins";
    if (winners.length === seats.length) return "Everyone shares the win";
    if (seat !== null && winners.includes(seat)) return winners.length > 1 ? "You share the win" : "You win";
    return `${listed(winners.map((winner) => seats[winner].name ?? ""))} ${winners.length > 1 ? "win" : "wins"}`;
  },
  chapter: (event) => event.chapter ?? null,
} satisfies GameClient<View, Told & { chapter?: string }>;
