<!-- @component A Devil's force by number, and the Uniques on its table. -->
<script lang="ts">
  import Emblem from "../../../parts/Emblem.svelte";
  import { countOf } from "../../../parts/copies";
  import { faceOf, HORDES, isHorde, titleOf } from "../cards";
  import Piece from "../pieces/Piece.svelte";
  import Rank from "../pieces/Rank.svelte";
  import { devilAt } from "../seats";
  import type { View } from "../view";

  let { view, seat }: { view: View; seat: number } = $props();

  const { table, force } = $derived(view.devils[seat]);
  const name = $derived(titleOf(devilAt(view, seat)));
  const served = $derived(view.bidder === seat && view.phase !== "auction");
  const tokens = $derived([...table.filter((card) => !isHorde(card)), ...(served ? ["leviathan"] : [])]);
</script>

<ul class="force" aria-label="Force of {name}">
  {#each HORDES as card, index (card)}
    <li>
      <Piece
        thing={{ place: "table", seat, card }}
        label="{titleOf(card)} of {name}: counts {force[index]}, {countOf(table, card)} tabled"
      >
        <Rank {card} count={force[index]} />
      </Piece>
    </li>
  {/each}
</ul>
<ul class={["tokens", { crowded: tokens.length > 2 }]} aria-label="Uniques of {name}">
  {#each tokens as card (card)}
    {const face = $derived(faceOf(card))}
    <li>
      <Piece thing={{ place: "table", seat, card }} label="{face.name} of {name}">
        <span class="token" style:--tint={face.tint}><Emblem path={face.emblem} /></span>
      </Piece>
    </li>
  {/each}
</ul>

<style>
  .force {
    grid-area: force;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 44px));
    justify-content: center;
    gap: 3px;
    --corners: 4px;
  }
  .tokens {
    grid-area: tokens;
    display: flex;
    align-items: center;
    --token: 28px;
    --corners: 50%;
  }
  .tokens li {
    flex: 0 1 calc(var(--token) + 2px);
    min-width: 0;
  }
  .tokens li:last-child {
    flex: none;
  }
  .token {
    display: grid;
    place-items: center;
    width: var(--token);
    height: var(--token);
    border: 1px solid var(--tint);
    border-radius: 50%;
    background: color-mix(in srgb, var(--tint) 20%, #100);
    color: color-mix(in srgb, var(--tint) 70%, #fff);
    --emblem: 72%;
  }
  @container stage (max-width: 700px) {
    .force {
      gap: 2px;
    }
    .tokens {
      --token: 24px;
    }
  }
</style>
