<!-- @component The cover between turns, which says who is to take the device. -->
<script lang="ts">
  import hidden from "emblem:sight-disabled";
  import { settings } from "../../app/settings.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import { RequestState } from "../../parts/requestState.svelte";
  import ErrorMessage from "../../parts/ErrorMessage.svelte";
  import type { TableSession } from "../session.svelte";

  interface Props {
    next?: TableSession;
    /** Those who are not yet ready, in a pause for talk. */
    talking: TableSession[];
    /** Those for whom a bot is playing. */
    away: TableSession[];
    ontake: () => void;
  }

  let { next, talking, away, ontake }: Props = $props();

  /** So that the last player's second tap, or a held key, does not uncover the next hand. */
  const GUARD_MS = 500;

  const request = new RequestState();
  const name = $derived(next?.mine?.name);
  let guarded = $state(true);

  $effect(() => {
    void name;
    guarded = true;
    const timer = setTimeout(() => (guarded = false), GUARD_MS);
    return () => clearTimeout(timer);
  });

  const ready = () => request.run(() => Promise.all(talking.map(({ actions }) => actions.ready())));
  const focus = (button: HTMLElement) => button.focus({ preventScroll: true });
</script>

<section aria-label="Between turns">
  <div class="words">
    <Emblem path={hidden} />
    <div>
      <h2>{talking.length ? "Talk it over" : name ? `Pass to ${name}` : "Everyone may look"}</h2>
      <p class="faint">Every hand is hidden.</p>
    </div>
  </div>
  {#if talking.length}
    <button class="button main" data-lit onclick={ready} {@attach focus}>We are ready</button>
  {:else if name && guarded}
    <button class="button main" disabled>I am {name}</button>
  {:else if name}
    <button class="button main" data-lit onclick={ontake} {@attach focus}>I am {name}</button>
  {/if}
  {#each away as { token, mine, actions } (token)}
    <button class="button" onclick={() => request.run(actions.comeBack)}>{mine?.name} is back</button>
  {/each}
  <label class="faint">
    <input type="checkbox" bind:checked={settings.skipForced} />
    Skip anyone with no choice. It is quicker, but hints at their hand.
  </label>
  <ErrorMessage error={request.error} />
</section>

<style>
  section {
    position: relative;
    z-index: 6;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 1.6rem;
    min-height: 108px;
    padding: 0.6rem 10px 0.3rem;
    border-top: 1px solid var(--gold);
    background: var(--grain), linear-gradient(var(--raised), var(--panel));
    overflow-wrap: anywhere;
  }
  .words {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    color: var(--gold);
    --emblem: 2.2rem;
  }
  h2 {
    font-size: clamp(1rem, 3vw, 1.5rem);
  }
  p,
  label {
    font-size: 0.85rem;
    line-height: 1.15;
  }
  label {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    width: 100%;
    min-height: 34px;
  }
  input {
    flex: none;
    width: 24px;
    height: 24px;
  }
  @media (max-width: 500px) {
    section {
      column-gap: 0.7rem;
    }
    .words {
      flex: 1 1 35%;
      gap: 0.5rem;
      --emblem: 1.7rem;
    }
    button {
      max-width: 55%;
      padding-inline: 0.8em;
    }
  }
  /* Sideways it is one low row, since a board has no height to spare. */
  @media (min-width: 520px) and (max-height: 600px) {
    section {
      gap: 2px 0.7rem;
      min-height: 0;
      padding: 2px 8px;
    }
    .words {
      max-width: 30%;
      gap: 0.4rem;
      --emblem: 1.3rem;
    }
    .words div {
      min-width: 0;
    }
    h2,
    .button {
      overflow: hidden;
      font-size: 0.9rem;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .words p {
      font-size: 0.75rem;
    }
    .button {
      display: block;
      max-width: 26%;
      min-height: 34px;
      padding: 0 0.8em;
    }
    label {
      flex: 1 1 12.5rem;
      justify-content: end;
      gap: 0.3rem;
      font-size: 0.75rem;
      line-height: 1.05;
    }
    input {
      margin: 0;
    }
  }
</style>
