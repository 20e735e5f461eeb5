<!-- @component Asks before a take-back that would make the game practice. -->
<script lang="ts">
  import Dialog from "../parts/Dialog.svelte";

  let { ontakeback, onclose }: { ontakeback: () => void; onclose: () => void } = $props();
</script>

<Dialog title="Take it back, and play on for practice?" {onclose} width="30rem">
  <p>
    Since your move you have seen something that was hidden. If you take the move back, this game is marked as
    practice, and is left out of your results.
  </p>
  {#snippet actions()}
    <button class="button" data-first onclick={onclose}>Let it stand</button>
    <button class="button main" onclick={ontakeback}>Take it back</button>
  {/snippet}
</Dialog>
