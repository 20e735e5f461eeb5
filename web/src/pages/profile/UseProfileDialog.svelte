<!-- @component Asks before a link's profile is used, since someone else's link would be given all that is here. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { profileApi } from "../../api/profile";
  import { profile } from "../../app/profile/profile.svelte";
  import Dialog from "../../parts/Dialog.svelte";
  import { RequestState } from "../../parts/requestState.svelte";
  import ErrorMessage from "../../parts/ErrorMessage.svelte";
  import { contentsOf, reportOf } from "./words";

  let { key, ondone }: { key: string; ondone: (report?: string) => void } = $props();

  const request = new RequestState();
  const checked = untrack(() => profileApi.checkLink(key));
  const onclose = () => ondone();

  async function join() {
    await profile.flush();
    const report = await profileApi.join(key);
    await profile.read();
    const broughtAny = contentsOf(report.added) || report.clashes;
    ondone(`This browser now uses the link's profile. ${broughtAny ? reportOf(report) : ""}`);
  }
</script>

{#await checked then linked}
  {#if linked.in_use}
    <Dialog title="This is your profile" {onclose}>
      <p>This browser uses the link's profile already.</p>
    </Dialog>
  {:else}
    <Dialog title="Use this profile here?" {onclose}>
      <p>
        The link leads to {linked.name ? `${linked.name}'s profile` : "a profile"}, which holds
        {contentsOf(linked) || "no games or decks"}.
      </p>
      <p class="warning">
        Go on only if it is your own. This browser's seats, decks and results are added to it, and whoever has
        the link can use them.
      </p>
      {#if linked.sheets || (linked.seats && profile.all("seats").size)}
        <p class="warning faint">
          Where both profiles have a card sheet, or a seat at the same table, the one from the link is kept.
          To keep a copy of this browser's, download its profile first.
        </p>
      {/if}
      <ErrorMessage error={request.error} />
      {#snippet actions()}
        <button class="button" data-first onclick={onclose}>Cancel</button>
        <button class="button main" onclick={() => request.run(join)}>It is mine: use it</button>
      {/snippet}
    </Dialog>
  {/if}
{:catch error}
  <Dialog title="This link cannot be used" {onclose}><ErrorMessage {error} /></Dialog>
{/await}

<style>
  .warning {
    margin-top: 0.7rem;
  }
</style>
