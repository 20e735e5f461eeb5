import { importOldStorage } from "./oldStorage";
import { profile } from "./profile.svelte";

/** No page is shown before this, or a player would come to their own table as a stranger. */
export async function openProfile() {
  await profile.open();
  await importOldStorage();
}
