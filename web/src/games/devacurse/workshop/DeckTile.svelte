<!-- @component A deck as a button: its main element, its title and a line about it. -->
<script lang="ts">
  import Blessing from "../cards/Blessing.svelte";
  import { ELEMENTS } from "../cards/symbols";
  import { elementsOf, flawsOf, sizeOf, titleOf, type Deck } from "./deck";
  import type { Pool } from "./pool";

  let { deck, pool, onclick }: { deck: Deck; pool: Pool; onclick: () => void } = $props();

  const element = $derived(elementsOf(deck.cards, pool)[0]?.[0] ?? "unaligned");
  const flaw = $derived(flawsOf(deck.cards, pool)[0]);
</script>

<button style:--tint={ELEMENTS[element].tint} {onclick}>
  <Blessing kind={element} />
  <span>
    <b>{titleOf(deck)}</b>
    <small>{flaw ?? deck.plan ?? `${sizeOf(deck.cards)} cards, ready to play`}</small>
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    width: 100%;
    min-width: 0;
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: linear-gradient(100deg, color-mix(in srgb, var(--tint) 22%, var(--night)), var(--night) 70%);
    outline-offset: -3px;
    text-align: left;
    overflow-wrap: anywhere;
    --coin: 2.3rem;
  }
  button:hover {
    border-color: var(--gold);
  }
  b {
    font-family: var(--title);
    color: var(--lit);
  }
  small {
    display: block;
    font-size: 0.85rem;
    line-height: 1.25;
  }
</style>
