<!-- @component A pile of cards, `--pile` wide, that opens to be looked through. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import CardBack from "./CardBack.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    label: string;
    title: string;
    count: number;
    emblem: string;
    spot: string;
    width?: string;
    children: Snippet;
  }

  let { label, title, count, emblem, spot, width, children }: Props = $props();

  let open = $state(false);
</script>

<button aria-haspopup="dialog" onclick={() => (open = true)}>
  <span class={["stack", { empty: !count }]} data-spot={spot}><CardBack {emblem} /></span>
  <span class="label"><span class="faint">{label}</span> <b>{count}</b></span>
</button>

{#if open}
  <Dialog {title} {width} onclose={() => (open = false)}>{@render children()}</Dialog>
{/if}

<style>
  button {
    display: flex;
    flex-direction: var(--pile-flow, column);
    align-items: center;
    gap: 6px;
    min-width: 24px;
    min-height: 24px;
    border-radius: 6px;
  }
  button:hover {
    filter: brightness(1.25);
  }
  .stack {
    width: var(--pile);
    border-radius: 9% / 6.5%;
    box-shadow:
      2px 2px 0 var(--line),
      4px 4px 0 var(--raised);
  }
  .empty {
    box-shadow: none;
    opacity: 0.45;
  }
  .label {
    display: flex;
    flex-direction: var(--label-flow, row);
    gap: 0 0.4em;
    text-align: left;
  }
</style>
