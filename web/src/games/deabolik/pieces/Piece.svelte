<!-- @component A card or a Devil that a move may use. Where it has several uses, a mouse gets a menu of them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { byFinger } from "../../../app/input.svelte";
  import Pickable from "../../../parts/Pickable.svelte";
  import { faceOf, isHorde } from "../cards";
  import { getReach, sameThing } from "../reach.svelte";
  import type { Thing } from "../uses";

  interface Props {
    thing: Thing;
    label?: string;
    onlook?: () => void;
    children?: Snippet;
  }

  let { thing, label, onlook, children }: Props = $props();

  const MARGIN = 6;
  const reach = getReach();
  const uses = $derived(reach.usesOf(thing));
  const refusal = $derived(reach.refusalOf(thing));

  function onpoint(on: boolean) {
    if (on) reach.pointed = thing;
    else if (sameThing(reach.pointed, thing)) reach.pointed = null;
  }

  // A thing that leaves the table gets no word that the pointer has left it.
  $effect(() => {
    const leaving = thing;
    return () => queueMicrotask(() => reach.pointed === leaving && (reach.pointed = null));
  });

  function onuse() {
    if (uses.length === 1) uses[0].act();
    else reach.opened = sameThing(reach.opened, thing) ? null : thing;
  }

  function unfold(menu: HTMLElement) {
    const { left, right } = menu.getBoundingClientRect();
    menu.style.marginLeft = `${Math.max(0, MARGIN - left) - Math.max(0, right + MARGIN - innerWidth)}px`;
    menu.querySelector("button")?.focus();
  }
</script>

<div class="piece" data-piece>
  <Pickable
    face={faceOf(thing.card)}
    {label}
    about={refusal ?? uses.map((use) => `${use.label}.`).join(" ")}
    spot={[thing.place, thing.seat, thing.card].filter((part) => part !== undefined).join("-")}
    lit={uses.length > 0}
    refused={Boolean(refusal) && thing.place !== "devil"}
    pointed={sameThing(reach.pointed, thing)}
    choice={uses.length > 1 && !byFinger() ? undefined : reach.choiceOf(thing)}
    minor={thing.place === "table" || isHorde(thing.card)}
    repeats={uses.length === 1 && uses[0].repeats}
    {onpoint}
    {onuse}
    {onlook}
    {children}
  />
  {#if uses.length > 1 && sameThing(reach.opened, thing)}
    <div class="menu" role="group" aria-label="What to do with it" {@attach unfold}>
      {#each uses as { label, act }, index (label)}
        <button class={["button", { main: !index }]} onclick={() => (reach.letGo(), act())}>{label}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .piece {
    position: relative;
  }
  .menu {
    position: absolute;
    z-index: 12;
    top: calc(100% + 4px);
    left: 50%;
    display: grid;
    gap: 6px;
    padding: 7px;
    border: 1px solid var(--gold);
    border-radius: 12px;
    background: var(--night);
    box-shadow: 0 8px 30px #000;
    font-size: 0.95rem;
    white-space: nowrap;
    translate: -50%;
  }
</style>
