import { api } from "../api/requests";
import { readJson } from "./files";
import { go } from "./router.svelte";
import { sessionStore } from "./storage";

const LARGEST_RECORD_BYTES = 5_000_000;

/** The record that this tab last opened from a file, or null. */
export const openedRecord = () => sessionStore.read<unknown>("record", null);

export async function openRecord(file: File) {
  if (file.size > LARGEST_RECORD_BYTES) throw new Error("It is too large to be a grimdeck record.");
  const record = await readJson(file, "record");
  // Only the server can tell whether the moves replay.
  await api.replay(record, null);
  sessionStore.write("record", record);
  go("/record");
}
