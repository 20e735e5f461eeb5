import { api } from "../api/requests";
import { go } from "./router.svelte";
import { forThisTab } from "./storage";

const LARGEST_RECORD_BYTES = 5_000_000;

/** The record that this tab last opened from a file, or null. */
export const openedRecord = () => forThisTab.read<unknown>("record", null);

export async function openRecord(file: File) {
  if (file.size > LARGEST_RECORD_BYTES) throw new Error("It is too large to be a grimdeck record.");
  let record: unknown;
  try {
    record = JSON.parse(await file.text());
  } catch {
    throw new Error("It is not JSON, so it is damaged or is not a grimdeck record.");
  }
  // Only the server can tell whether the moves replay.
  await api.replay(record, null);
  forThisTab.write("record", record);
  go("/record");
}
