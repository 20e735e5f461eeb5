import { createContext } from "svelte";
import type { Told } from "../../api/types";
import type { BoardProps } from "../client";
import type { GameEvent, MoveParts, View } from "./schema";
import type { CardSelection } from "./selection.svelte";

export type DuelProps = BoardProps<View, GameEvent & Told, MoveParts>;

/** What every part of the board draws from. */
export const [getBoard, setBoard] = createContext<() => DuelProps & { selection: CardSelection }>();
