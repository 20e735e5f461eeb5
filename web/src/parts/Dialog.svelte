<!-- @component A modal, open while it is mounted. The focus starts on `data-first`, or else on the title. -->
<script lang="ts">
  import cancel from "emblem:cancel";
  import { untrack, type Snippet } from "svelte";
  import Emblem from "./Emblem.svelte";
  import { focusAnswer, isFocusIdle } from "./focus";
  import { alerts } from "./alerts.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    width?: string;
    /** A large, centred title. */
    grand?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  let { title, onclose, width = "32rem", grand = false, children, actions }: Props = $props();

  const id = $props.id();

  $effect(() => {
    untrack(() => (alerts.dialogs = [...alerts.dialogs, id]));
    // Svelte forbids a change of state while it removes an element.
    return () => queueMicrotask(() => (alerts.dialogs = alerts.dialogs.filter((open) => open !== id)));
  });

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-first]") ?? dialog.querySelector("h2"))?.focus();
    return () =>
      queueMicrotask(() => {
        if (!isFocusIdle(document.activeElement)) return;
        if (isFocusIdle(opener)) focusAnswer();
        else opener?.focus();
      });
  }
</script>

<dialog
  class={["panel", { grand }]}
  style:--width={width}
  aria-labelledby={id}
  {onclose}
  onclick={({ target, currentTarget }) => target === currentTarget && onclose()}
  {@attach modal}
>
  <div class="top">
    <h2 {id} tabindex="-1">{title}</h2>
    <button aria-label="Close" onclick={onclose}><Emblem path={cancel} /></button>
  </div>
  {#if alerts.dialogs.at(-1) === id}<div class="news">{@render alerts.banners?.()}</div>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="body" role="group" aria-labelledby={id} tabindex="0">{@render children()}</div>
  {#if actions}<div class="buttons">{@render actions()}</div>{/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(var(--width), 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 32px);
    padding: 0;
    color: var(--ink);
    font-size: 1rem;
    line-height: 1.4;
    text-align: left;
    white-space: normal;
    --side: clamp(1rem, 3.5vw, 1.8rem);
    animation: open 0.25s ease-out;
  }
  dialog::backdrop {
    background: #000a;
  }
  .top {
    padding: 1.2rem 3.2rem 0.7rem var(--side);
  }
  .grand .top {
    padding: 1.7rem 2.8rem 0.4rem;
    text-align: center;
  }
  .grand h2 {
    font-size: clamp(1.5rem, 5vw, 2.5rem);
  }
  .top button {
    position: absolute;
    inset: 8px 8px auto auto;
    padding: 10px;
    border-radius: 50%;
    color: var(--faint);
    --emblem: 24px;
  }
  .news {
    display: grid;
    gap: 6px;
    padding: 0 var(--side);
  }
  .news:has(:global(*)) {
    padding-bottom: 0.6rem;
  }
  .body {
    margin: 0 6px 6px;
    padding: 0.3rem calc(var(--side) - 6px) 1.1rem;
    overflow-y: auto;
    outline-offset: -3px;
  }
  .buttons {
    padding: 0 var(--side) 1.4rem;
  }
  @media (max-width: 500px) {
    .buttons :global(.button) {
      flex: 1 1 45%;
      padding-inline: 0.3em;
    }
  }
  @keyframes open {
    from {
      opacity: 0;
      translate: 0 14px;
    }
  }
  @media (max-height: 740px) and (max-width: 500px), (max-height: 540px) {
    dialog[open] {
      max-height: calc(100dvh - 8px);
      font-size: 0.94rem;
      line-height: 1.3;
      --side: 1rem;
    }
    .top,
    .grand .top {
      padding-block: 0.7rem 0.2rem;
    }
    h2,
    .grand h2 {
      font-size: 1.2rem;
    }
    .top button {
      inset: 2px 2px auto auto;
    }
    .body {
      padding-bottom: 0.3rem;
    }
    .buttons {
      gap: 5px;
      padding-bottom: 0.7rem;
    }
    .buttons :global(.button) {
      min-height: 36px;
      padding: 0 0.5em;
      font-size: 0.85rem;
    }
    /* An ending has six buttons: two rows upright, and one sideways. */
    .grand .buttons :global(.button) {
      flex: 1 1 min(30%, 76px);
      padding: 0 0.2em;
      font-size: 0.8rem;
      line-height: 1.05;
      text-align: center;
    }
  }
</style>
