<!-- @component The private link. It is hidden until it is asked for, since others may see the screen. -->
<script lang="ts">
  import { profileApi } from "../../api/profile";
  import ConfirmButton from "../../parts/ConfirmButton.svelte";
  import { RequestState } from "../../parts/requestState.svelte";
  import ErrorMessage from "../../parts/ErrorMessage.svelte";
  import ShareLink from "../../table/people/ShareLink.svelte";

  const request = new RequestState();
  let key = $state("");

  const show = async (replace = false) => ({ key } = await profileApi.link(replace));
</script>

<section>
  <h2>Your private link</h2>
  <p class="faint">
    Open it on another device to use this profile there too. Save it somewhere, and it brings everything back
    if this browser's cookies are cleared.
  </p>
  {#if key}
    <ShareLink token={key}>Keep it to yourself. Whoever opens it sees your cards and plays as you.</ShareLink>
    <div>
      <ConfirmButton
        label="Replace the link"
        question="Replace the link?"
        yes="Replace it"
        act={() => show(true)}
      >
        The old link stops working, and every other browser loses this profile until it opens the new one.
      </ConfirmButton>
    </div>
  {:else}
    <div><button class="button main" onclick={() => request.run(show)}>Show my link</button></div>
  {/if}
  <ErrorMessage error={request.error} />
</section>
