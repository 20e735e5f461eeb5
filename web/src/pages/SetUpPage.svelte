<script lang="ts">
  import { reasonOf } from "../api/requests";
  import { findGame } from "../games/catalogue";
  import MessagePage from "../parts/MessagePage.svelte";
  import CoverLayout from "../parts/CoverLayout.svelte";
  import SetUpForm from "./SetUpForm.svelte";

  let { name }: { name: string } = $props();
</script>

{#await findGame(name)}
  <MessagePage waiting />
{:then info}
  <CoverLayout {info}><SetUpForm {info} /></CoverLayout>
{:catch error}
  <MessagePage title="This game cannot be set up">{reasonOf(error)}</MessagePage>
{/await}
