<!-- @component A button for something that cannot be undone, which asks first. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "./Dialog.svelte";
  import Emblem from "./Emblem.svelte";
  import { RequestState } from "./requestState.svelte";
  import ErrorMessage from "./ErrorMessage.svelte";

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

  let request = $state.raw<RequestState | null>(null);
  const close = () => (request = null);
</script>

<button class="button small" aria-haspopup="dialog" onclick={() => (request = new RequestState())}>
  {#if emblem}<Emblem path={emblem} />{/if}{label}
</button>

{#if request}
  <Dialog title={question} onclose={close} width="28rem">
    <p>{@render children()}</p>
    <ErrorMessage error={request?.error} />
    {#snippet actions()}
      <button class="button" data-first onclick={close}>Cancel</button>
      <button class="button grave" onclick={async () => (await request?.run(act)) && close()}>{yes}</button>
    {/snippet}
  </Dialog>
{/if}
