import { createContext } from "svelte";
import type { Turn } from "../client";

/** What every part of the board draws from. */
interface BoardContext {
  turn: Turn;
  /** Only a seat can pick a card. */
  seated: boolean;
  /** `at` is the move that is being considered: hovered, focused, or tapped once. */
  pointer: { at: string | null };
}

export const [getBoard, setBoard] = createContext<() => BoardContext>();
