<script lang="ts">
  import { DEFAULT_NAME, LONGEST_NAME } from "../app/openTable";

  let { value = $bindable() }: { value: string } = $props();
</script>

<label>
  <b>Your name</b>
  <input
    class="field"
    maxlength={LONGEST_NAME}
    placeholder={DEFAULT_NAME}
    autocomplete="nickname"
    bind:value
  />
</label>

<style>
  label {
    display: grid;
    gap: 0.3rem;
  }
</style>
