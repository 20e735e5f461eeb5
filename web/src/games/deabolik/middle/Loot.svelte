<script lang="ts">
  import { flip } from "svelte/animate";
  import { moving } from "../../../app/settings.svelte";
  import { keyed } from "../../../parts/copies";
  import { titleOf } from "../cards";
  import Piece from "../pieces/Piece.svelte";
  import type { View } from "../view";

  let { view }: { view: View } = $props();

  const cards = $derived(keyed([...(view.loot_soul ? ["soul"] : []), ...view.loot]));
</script>

<div class="loot" style:--places={view.players + 1}>
  <h2>Loot</h2>
  <ul aria-label="Loot">
    {#each cards as { card, index, key } (key)}
      <li animate:flip={{ duration: moving(300) }}>
        <Piece thing={{ place: "loot", card, index }} label="{titleOf(card)}, loot" />
        <span aria-hidden="true">{titleOf(card)}</span>
      </li>
    {:else}
      <li class="none faint">None is left.</li>
    {/each}
  </ul>
</div>

<style>
  .loot {
    --gap: 6px;
    --card: min((100cqw - 46px) / var(--places) - var(--gap), (100cqh - 12px) / 1.4, 112px);
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  h2 {
    flex: none;
    width: 46px;
    font-size: 0.8rem;
  }
  ul {
    display: flex;
    gap: var(--gap);
    width: calc(var(--places) * (var(--card) + var(--gap)));
  }
  li {
    width: var(--card);
  }
  .none {
    width: 100%;
    font-size: 0.875rem;
    text-align: center;
  }
  span {
    display: none;
  }
  @container stage (max-width: 700px) {
    .loot {
      --gap: 4px;
      --card: min((100cqw - 36px) / var(--places) - var(--gap), (100cqh - 8px) / 1.4, 64px);
      justify-content: start;
    }
    h2 {
      width: 36px;
      font: 700 0.75rem var(--text);
    }
    /* While it is being picked, it has the whole cloth. */
    @container cloth (min-height: 150px) {
      h2 {
        display: none;
      }
      ul {
        flex-wrap: wrap;
        justify-content: center;
        gap: 4px 0;
        width: 100%;
      }
      li {
        display: grid;
        grid-template-columns: min(62px, (50cqh - 34px) / 1.4);
        place-content: start center;
        width: 25%;
      }
      span {
        display: block;
        margin: 3px -12px 0;
        font-size: 0.75rem;
        line-height: 1;
        text-align: center;
      }
    }
  }
</style>
