<!-- @component The host's way to fill an open seat with a bot. -->
<script lang="ts">
  import Dialog from "../../parts/Dialog.svelte";
  import { capital } from "../../parts/words";

  let { bots, seat, onchoose }: { bots: string[]; seat: number; onchoose: (bot: string) => void } = $props();

  let open = $state(false);

  function choose(bot: string) {
    open = false;
    onchoose(bot);
  }
</script>

<button
  class="button small"
  aria-label="Add a bot in seat {seat + 1}"
  aria-haspopup="dialog"
  onclick={() => (open = true)}
>
  Add a bot
</button>

{#if open}
  <Dialog title="A bot for seat {seat + 1}" onclose={() => (open = false)} width="30rem">
    <p>The game starts as soon as every seat is filled.</p>
    {#snippet actions()}
      {#each bots as bot (bot)}
        <button class={["button", { main: bot === "normal" }]} onclick={() => choose(bot)}>
          {capital(bot)}
        </button>
      {/each}
    {/snippet}
  </Dialog>
{/if}
