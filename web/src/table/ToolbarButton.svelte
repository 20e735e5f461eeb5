<!-- @component A button, or a link, in the bar above the board. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Emblem from "../parts/Emblem.svelte";

  interface Props extends HTMLButtonAttributes {
    name: string;
    emblem: string;
    href?: string;
    unread?: number;
  }

  let { name, emblem, href, unread = 0, ...more }: Props = $props();
</script>

{#if href}
  <a class="tool" {href} aria-label={name}><Emblem path={emblem} /></a>
{:else}
  <button class="tool" aria-label={unread ? `${name}, ${unread} unread` : name} {...more}>
    <Emblem path={emblem} /><span>{name}</span>
    {#if unread}<b>{unread > 9 ? "9+" : unread}</b>{/if}
  </button>
{/if}

<style>
  .tool {
    position: relative;
    flex: none;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    height: var(--bar, 44px);
    padding: 0 12px;
    border-radius: 8px;
    color: var(--faint);
    --emblem: 22px;
  }
  .tool:hover {
    color: var(--lit);
  }
  .tool[aria-disabled="true"] {
    opacity: 0.4;
  }
  b {
    position: absolute;
    inset: 2px auto auto 21px;
    min-width: 18px;
    padding: 0 3px;
    border-radius: 9px;
    background: var(--lit);
    color: #1c1305;
    font-size: 12px;
    line-height: 18px;
  }
  @media (max-width: 1000px) {
    .tool {
      width: 44px;
      padding: 0;
    }
    span {
      display: none;
    }
  }
  @media (max-width: 760px) {
    .tool {
      width: clamp(30px, 9vw, 37px);
    }
  }
</style>
