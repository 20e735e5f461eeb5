<!-- @component The profile as a file: a copy to keep, or to load on another server. -->
<script lang="ts">
  import { profileApi } from "../../api/profile";
  import { readJson, saveFile } from "../../app/files";
  import { profile } from "../../app/profile/profile.svelte";
  import { RequestState } from "../../parts/requestState.svelte";
  import ErrorMessage from "../../parts/ErrorMessage.svelte";
  import FileButton from "../../parts/FileButton.svelte";
  import { reportOf } from "./words";

  const LARGEST_FILE_MIB = 32;

  const request = new RequestState();
  let report = $state("");
  let failure = $state("");

  async function download() {
    [report, failure] = ["", "The profile was not downloaded."];
    await profile.flush();
    saveFile("grimdeck-profile.json", "application/json", JSON.stringify(await profileApi.download()));
  }

  async function contentOf(file: File) {
    if (file.size > LARGEST_FILE_MIB * 2 ** 20)
      throw new Error(`A profile has at most ${LARGEST_FILE_MIB} MiB.`);
    return readJson(file, "profile");
  }

  async function load(file: File) {
    [report, failure] = ["", `${file.name} was not loaded.`];
    await request.run(async () => {
      const content = await contentOf(file);
      await profile.flush();
      report = reportOf(await profileApi.load(content));
      await profile.refresh();
    });
  }
</script>

<section>
  <h2>Move to another server</h2>
  <p class="faint">
    Download a file here, and load it there. Loading adds to a profile, and changes nothing that it has. The
    file holds the keys to your seats, so keep it private.
  </p>
  <div>
    <button class="button" onclick={() => request.run(download)}>Download my profile</button>
    <FileButton onfile={load}>Load a profile</FileButton>
  </div>
  <p class={{ unseen: !report }} role="status">{report}</p>
  <ErrorMessage error={request.error} lead={failure} unit="Row" />
</section>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
</style>
