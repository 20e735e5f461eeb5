<!-- @component The picked card's text, and the ways to use it. -->
<script lang="ts">
  import ActionBubble from "../../../parts/ActionBubble.svelte";
  import Blessing from "../cards/Blessing.svelte";
  import { captionOf } from "../cards/caption";
  import type { Thing } from "../deeds";
  import type { Picking } from "../picking.svelte";
  import { outlookOf } from "../telling";
  import type { View } from "../view";

  let { view, thing, picking }: { view: View; thing: Thing; picking: Picking } = $props();
</script>

<ActionBubble
  card={document.querySelector(`[data-spot="${CSS.escape(thing.spot)}"]`)}
  {...captionOf(view, thing)}
  outcome={outlookOf(view, thing)}
  warning={Boolean(thing.refusal || picking.preview?.loses)}
  onclose={() => picking.drop()}
>
  {#each thing.deeds as deed (deed.move)}
    <button
      class={["button", { main: !deed.blessing }]}
      aria-label={deed.blessing && `${deed.label} for ${deed.blessing}`}
      data-lit
      onclick={() => picking.choose(thing, deed)}
    >
      {deed.label}
      {#if deed.blessing}for <Blessing kind={deed.blessing} /><span>{deed.blessing}</span>{/if}
    </button>
  {/each}
</ActionBubble>
