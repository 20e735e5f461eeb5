import { createContext } from "svelte";
import type { Turn } from "../client";
import type { DuelPlaying } from "./animation";
import type { MoveParts, View } from "./schema";
import type { CardSelection } from "./selection.svelte";

/** What every part of the board draws from. */
interface BoardContext {
  view: View;
  turn: Turn<MoveParts>;
  playing: DuelPlaying | null;
  selection: CardSelection;
}

export const [getBoard, setBoard] = createContext<() => BoardContext>();
