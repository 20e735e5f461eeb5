<script lang="ts">
  import { reasonOf } from "../api/requests";
  import { findGame } from "../games/catalogue";
  import ErrorPage from "../parts/ErrorPage.svelte";
  import CoverLayout from "../parts/CoverLayout.svelte";
  import SetUpForm from "./SetUpForm.svelte";

  let { name }: { name: string } = $props();
</script>

{#await findGame(name)}
  <ErrorPage title="Lighting the candles" waiting />
{:then info}
  <CoverLayout {info}><SetUpForm {info} /></CoverLayout>
{:catch error}
  <ErrorPage title="This game cannot be set up">{reasonOf(error)}</ErrorPage>
{/await}
