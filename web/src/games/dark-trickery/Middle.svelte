<!-- @component The middle of the table: the trick and what it would do, or the cards that may be culled. -->
<script lang="ts">
  import sigil from "emblem:pentagram-rose";
  import Emblem from "../../parts/Emblem.svelte";
  import { trickShown } from "./animation";
  import { nameOf } from "./cards";
  import { getBoard } from "./context";
  import Hand from "./Hand.svelte";
  import Trick from "./Trick.svelte";

  const { view, playing } = $derived.by(getBoard());
  const { cullable } = $derived(view);
  const trick = $derived(trickShown(view, playing));
</script>

<div class="felt">
  <div class="sigil"><Emblem path={sigil} /></div>
  <div class="cloth">
    {#if cullable.length && !trick.plays.length}
      <div style:--count={cullable.length} class={["cull", { many: cullable.length > 8 }]}>
        <Hand label="Cards that may be culled" cards={cullable} spread />
      </div>
    {:else}
      <Trick {...trick} />
    {/if}
  </div>
  <p>
    {#if view.winning}
      <b>{nameOf(view.winning.card)}</b> {view.winning.standing}.
    {:else if cullable.length}
      A culled card leaves the game, and is never dealt again.
    {/if}
  </p>
</div>

<style>
  .felt {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) 30px / 100%;
    height: 100%;
    padding: 8px 16px 4px;
    border-radius: 70px;
    background: var(--grain), radial-gradient(ellipse at 50% 40%, var(--felt), #0a2422 85%);
    box-shadow:
      inset 0 0 0 1px color-mix(in srgb, var(--gold) 45%, transparent),
      inset 0 0 50px #000b,
      0 0 0 6px #1d150d,
      0 0 0 7px #4a3a20,
      0 16px 40px #000;
  }
  .sigil {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    overflow: clip;
    color: var(--gold);
    opacity: 0.045;
    --emblem: min(56cqw + 100px, 560px);
  }
  .cloth {
    position: relative;
    container: cloth / size;
  }
  .cull {
    display: grid;
    align-content: center;
    height: 100%;
    --card: min(100cqw / var(--count) - 9px, 58cqh, 130px);
  }
  .many {
    --card: min(100cqw / 8 - 9px, 31cqh);
  }
  p {
    align-self: center;
    text-align: center;
    line-height: 1.15;
  }
  b {
    color: var(--lit);
  }
  @container stage (max-width: 700px) or (max-height: 500px) {
    .felt {
      grid-template-rows: minmax(0, 1fr) 34px;
      padding: 4px 2px;
      border-radius: 22px;
      box-shadow:
        inset 0 0 0 1px color-mix(in srgb, var(--gold) 45%, transparent),
        inset 0 0 30px #000b,
        0 0 0 3px #1d150d;
    }
    .cull {
      --card: min(25cqw - 9px, 31cqh);
    }
    .many {
      --card: min(100cqw / 6 - 9px, 20cqh);
    }
    p {
      padding: 0 12px;
      font-size: 0.85rem;
    }
  }
  @container stage ((max-width: 700px) and (max-height: 600px)) or (max-height: 500px) {
    p {
      padding: 0 8px;
      font-size: 0.78rem;
    }
    .felt {
      grid-template-rows: minmax(0, 1fr) 29px;
    }
    .cull {
      --card: min(100cqw / var(--count) - 9px, 58cqh);
    }
    .many {
      --card: min(100cqw / 8 - 9px, (50cqh - 5px) / 1.4);
    }
  }
</style>
