/** The shared table's types, filled in with Deabolik's generated ones. */
import type { OfferedMove, Told } from "../../api/types";
import type * as client from "../client";
import type { GameEvent as ServerEvent, MoveParts, View } from "./schema";

export type GameEvent = ServerEvent & Told;
export type Playing = client.Playing<View, GameEvent>;
export type Turn = client.Turn<MoveParts>;
export type Move<Verb = MoveParts["verb"]> = OfferedMove<MoveParts & { verb: Verb }>;
