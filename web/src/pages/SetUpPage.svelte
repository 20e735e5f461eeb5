<script lang="ts">
  import { reasonOf } from "../api/requests";
  import { findGame } from "../games/catalogue";
  import Notice from "../parts/Notice.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import SetUpForm from "./SetUpForm.svelte";

  let { name }: { name: string } = $props();
</script>

{#await findGame(name)}
  <Notice title="Lighting the candles" waiting />
{:then info}
  <Sheet {info}><SetUpForm {info} /></Sheet>
{:catch error}
  <Notice title="This game cannot be set up">{reasonOf(error)}</Notice>
{/await}
