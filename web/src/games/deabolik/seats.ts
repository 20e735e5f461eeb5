import { shortTitleOf } from "./cards";
import type { View } from "./schema";

/** A seat's Devil, once all have chosen. */
export const devilAt = (view: View, seat: number) => view.devils[seat].name ?? "";

export const oathOf = (view: View, seat: number) => `oath-${devilAt(view, seat)}`;

/** What a seat is called in a label. */
export const seatLabel = (view: View, seat: number) =>
  seat === view.seat ? "You" : shortTitleOf(devilAt(view, seat));

/** What a seat is called inside a sentence. */
export const seatInSentence = (view: View, seat: number) =>
  seat === view.seat ? "you" : seatLabel(view, seat);
