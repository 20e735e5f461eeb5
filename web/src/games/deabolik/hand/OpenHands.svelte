<!-- @component Every hand, in a replay with all cards shown. A phone has room for the acting Devil's alone. -->
<script lang="ts">
  import CardList from "../pieces/CardList.svelte";
  import Portrait from "../pieces/Portrait.svelte";
  import { seatLabel, devilAt } from "../seats";
  import type { View } from "../schema";

  let { view, acting }: { view: View; acting?: number } = $props();

  const inFront = $derived(acting ?? view.waiting_on[0] ?? view.order[0]);
</script>

<ul aria-label="Every hand">
  {#each view.order as seat (seat)}
    <li class={{ acting: seat === inFront }}>
      <Portrait devil={devilAt(view, seat)} />
      <CardList label="Hand of {seatLabel(view, seat)}" cards={view.devils[seat].hand ?? []} />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 14px;
    padding: 0 0 8px;
    --card: 34px;
    --card-gap: 3px;
    --count-size: 0.75rem;
    --count-at: auto -2px -7px auto;
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  @container stage (max-width: 700px) or (max-height: 500px) {
    ul {
      grid-template-columns: 1fr;
    }
    li:not(.acting) {
      display: none;
    }
  }
  @container stage (min-width: 520px) and (max-height: 500px) {
    ul {
      grid-area: hand;
    }
  }
</style>
