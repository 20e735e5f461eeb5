<!-- @component Says so while the server lacks a change to the profile. -->
<script lang="ts">
  import { profile } from "../app/profile/profile.svelte";
</script>

{#if profile.problem}
  <p class="fault" role="alert">
    Your last changes are not saved yet, and are being sent again. {profile.problem}
  </p>
{/if}
