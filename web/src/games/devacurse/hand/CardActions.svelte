<!-- @component The picked card's text, and the ways to use it. -->
<script lang="ts">
  import ActionBubble from "../../../parts/ActionBubble.svelte";
  import { previewOf, type TableCard } from "../actions";
  import Blessing from "../cards/Blessing.svelte";
  import { getBoard } from "../context";
  import { captionOf } from "../labels";

  let { card }: { card: TableCard } = $props();

  const { view, selection } = $derived.by(getBoard());
</script>

<ActionBubble
  card={document.querySelector(`[data-spot="${CSS.escape(card.spot)}"]`)}
  {...captionOf(view, card)}
  outcome={previewOf(card)}
  warning={Boolean(card.refusal || selection.forecast?.loses)}
  onclose={() => selection.drop()}
>
  {#each card.actions as action (action.move.text)}
    {const { blessing } = $derived(action.move.parts)}
    <button
      class={["button", { main: !blessing }]}
      aria-label={blessing && `${action.label} for ${blessing}`}
      data-lit
      onclick={() => selection.choose(card, action)}
    >
      {action.label}
      {#if blessing}for <Blessing kind={blessing} /><span>{blessing}</span>{/if}
    </button>
  {/each}
</ActionBubble>
