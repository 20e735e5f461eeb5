import { createContext } from "svelte";
import type { OfferedMove } from "../../api/types";
import type { BoardProps } from "../client";
import type { GameEvent, MoveParts, View } from "./schema";

/** What every part of the board draws from. */
interface BoardContext extends BoardProps<View, GameEvent, MoveParts> {
  /** `at` is the card or the gate that is being considered: hovered, focused, or tapped once. */
  pointer: { at: string | null };
  /** The move that uses a card or a gate, if one is on offer. */
  moveOn(subject: string): OfferedMove | undefined;
}

export const [getBoard, setBoard] = createContext<() => BoardContext>();
