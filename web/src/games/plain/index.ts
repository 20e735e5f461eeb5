/** The table of any game that has none of its own. */
import type { Told } from "../../api/types";
import { paced } from "../../app/settings.svelte";
import { listed } from "../../parts/words";
import type { GameClient } from "../client";
import Board from "./Board.svelte";
import type { View } from "./schema";
import Outcome from "./Outcome.svelte";
import Primer from "./Primer.svelte";

const READING_MS = 900;

export default {
  Board,
  Outcome,
  Primer,
  animate: ({ event, last }) => ({ say: true, hold: event.text && !last ? READING_MS : 0 }),
  sounds: { play: "card" },
  thinking: 700,
  hesitation: () => paced(800 * (1 + Math.random())),
  progress: (view) => view.layout?.stage ?? "",
  verdict(_, { winners, seat, seats }) {
    if (!winners?.length) return "Nobody wins";
    if (winners.length === seats.length) return "Everyone shares the win";
    if (seat !== null && winners.includes(seat)) return winners.length > 1 ? "You share the win" : "You win";
    return `${listed(winners.map((winner) => seats[winner].name ?? ""))} ${winners.length > 1 ? "win" : "wins"}`;
  },
  chapter: (event) => event.chapter ?? null,
} satisfies GameClient<View, Told & { chapter?: string }>;
