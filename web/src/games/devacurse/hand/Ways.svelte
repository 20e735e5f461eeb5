<!-- @component The picked card's text and the ways to use it, in a bubble that is level with the card. -->
<script lang="ts">
  import cancel from "emblem:cancel";
  import Emblem from "../../../parts/Emblem.svelte";
  import { capital } from "../../../parts/words";
  import Blessing from "../cards/Blessing.svelte";
  import { skillsOf } from "../cards/row";
  import type { Thing } from "../deeds";
  import type { Picking } from "../picking.svelte";
  import { outlookOf, statesOf } from "../telling";
  import type { View } from "../view";

  let { view, thing, picking }: { view: View; thing: Thing; picking: Picking } = $props();

  const row = $derived(view.cards[thing.card ?? ""]);
  const skills = $derived(thing.piece?.skills ?? (row ? skillsOf(row) : []));
  const states = $derived(thing.piece ? statesOf(view, thing.piece) : []);
  const outlook = $derived(outlookOf(view, thing));

  function level(bubble: HTMLElement) {
    const card = document.querySelector(`[data-spot="${CSS.escape(thing.spot)}"]`)?.getBoundingClientRect();
    const room = bubble.parentElement!.getBoundingClientRect();
    const left = card ? card.left + (card.width - bubble.offsetWidth) / 2 - room.left : 0;
    bubble.style.left = `${Math.max(0, Math.min(room.width - bubble.offsetWidth, left))}px`;
  }
</script>

<div class="ways" role="group" aria-label="The picked card" data-ways {@attach level}>
  <p class="text">
    <b>{row?.name ?? "A closed prayer"}.</b>
    {#if skills.length || states.length}{capital([...skills, ...states].join(", "))}.{/if}
    {row?.effect}
  </p>
  {#if outlook}<p class={thing.refusal ? "fault" : "faint"}>{outlook}</p>{/if}
  <div class="deeds">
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
  </div>
  <button class="close" aria-label="Put it back" onclick={() => picking.drop()}>
    <Emblem path={cancel} />
  </button>
</div>

<style>
  .ways {
    position: absolute;
    z-index: 8;
    top: 0;
    display: grid;
    gap: 3px;
    width: min(100%, 30rem);
    min-height: 100%;
    padding: 7px 10px 8px;
    border: 1px solid var(--gold);
    border-radius: 12px;
    background: var(--grain), linear-gradient(var(--raised), var(--panel));
    box-shadow: 0 6px 24px #000;
    font-size: 0.9rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .text {
    padding-right: 26px;
  }
  b {
    color: var(--gold);
  }
  .deeds {
    display: flex;
    gap: 6px;
    margin-top: 2px;
  }
  .button {
    flex: auto;
    gap: 0.3em;
    min-height: 40px;
    padding-inline: 0.4em;
    white-space: nowrap;
  }
  .close {
    position: absolute;
    inset: -4px -4px auto auto;
    padding: 11px;
    color: var(--faint);
    --emblem: 20px;
  }
  @container stage (max-width: 800px) {
    .ways {
      font-size: 0.83rem;
    }
  }
</style>
