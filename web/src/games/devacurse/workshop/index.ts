import type { WorkshopClient } from "../../client";
import Builder from "./Builder.svelte";
import GuestDeck from "./GuestDeck.svelte";
import HostDecks from "./HostDecks.svelte";

export default { Builder, HostDecks, GuestDeck } satisfies WorkshopClient;
