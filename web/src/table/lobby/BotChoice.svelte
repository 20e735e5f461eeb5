<!-- @component Fills a seat that is open, or kept for someone absent, with a bot. -->
<script lang="ts">
  import Dialog from "../../parts/Dialog.svelte";
  import { capital } from "../../parts/words";

  interface Props {
    bots: string[];
    seat: number;
    keptFor: string | null;
    onchoose: (bot: string) => void;
  }

  let { bots, seat, keptFor, onchoose }: Props = $props();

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
    {#if keptFor}<p>This seat is kept for {keptFor}, who could then only watch.</p>{/if}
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
