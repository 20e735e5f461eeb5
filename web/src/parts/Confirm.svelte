<!-- @component A button for something that cannot be undone, which asks first. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "./Dialog.svelte";
  import Emblem from "./Emblem.svelte";
  import { Errand } from "./errand.svelte";
  import Refusal from "./Refusal.svelte";

  interface Props {
    label: string;
    emblem?: string;
    question: string;
    /** The answer that goes ahead. */
    yes: string;
    act: () => Promise<unknown>;
    /** What would follow. */
    children: Snippet;
  }

  let { label, emblem, question, yes, act, children }: Props = $props();

  let errand = $state.raw<Errand | null>(null);
  const close = () => (errand = null);
</script>

<button class="button small" aria-haspopup="dialog" onclick={() => (errand = new Errand())}>
  {#if emblem}<Emblem path={emblem} />{/if}{label}
</button>

{#if errand}
  <Dialog title={question} onclose={close} width="28rem">
    <p>{@render children()}</p>
    <Refusal error={errand?.error} />
    {#snippet actions()}
      <button class="button" data-first onclick={close}>Cancel</button>
      <button class="button grave" onclick={async () => (await errand?.run(act)) && close()}>{yes}</button>
    {/snippet}
  </Dialog>
{/if}
