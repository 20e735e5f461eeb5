<!-- @component A button that opens the browser's file picker. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    accept?: string;
    main?: boolean;
    onfile: (file: File) => Promise<unknown>;
    children: Snippet;
  }

  let { accept = ".json,application/json", main = false, onfile, children }: Props = $props();

  let input: HTMLInputElement;

  async function onchange({ currentTarget: picker }: { currentTarget: HTMLInputElement }) {
    if (picker.files?.[0]) await onfile(picker.files[0]);
    // Emptied, so that the same file can be chosen again.
    picker.value = "";
  }
</script>

<button class={["button", { main }]} type="button" onclick={() => input.click()}>{@render children()}</button>
<input hidden type="file" {accept} bind:this={input} {onchange} />
