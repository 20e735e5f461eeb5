<!-- @component This Year's Event, and the next if the Crystal Ball has shown it. -->
<script lang="ts">
  import throne from "emblem:stone-throne";
  import Dialog from "../../../parts/Dialog.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import { textOf, titleOf } from "../cards";
  import { EMBLEMS } from "../emblems";
  import { yearsLeft } from "../phases";
  import type { View } from "../schema";

  let { view }: { view: View } = $props();

  let open = $state(false);

  const { name, text } = $derived.by(() => {
    if (view.event) return { name: titleOf(view.event), text: textOf(view.event) };
    if (yearsLeft(view)) return { name: `Year ${view.year}`, text: "" };
    return { name: "The last Year", text: "No Event and no loot. Then the Overlord is crowned." };
  });
  const foreseen = $derived(yearsLeft(view) > 1 ? view.next_event : null);
</script>

<button class="fill-centred" aria-haspopup="dialog" onclick={() => (open = true)}>
  <span class="kind">Year {view.year} of {view.years}</span>
  <span class="halo"><Emblem path={view.event ? EMBLEMS[view.event] : throne} /></span>
  <b>{name}</b>
  <span class="text">{text}</span>
  {#if foreseen}<span class="next">Next: {titleOf(foreseen)}</span>{/if}
</button>

{#if open}
  <Dialog title="Year Events" onclose={() => (open = false)}>
    <p><b>{name}.</b> {text}</p>
    <h3>Not yet turned</h3>
    <ul>
      {#each view.events_left as event (event)}
        <li>
          <Emblem path={EMBLEMS[event]} />
          <p>
            <b>{titleOf(event)}.</b>
            {textOf(event)}
            {#if event === view.next_event}<span class="next">The Crystal Ball shows it on top.</span>{/if}
          </p>
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  button {
    flex-direction: column;
    gap: 6px;
    width: 100%;
    padding: 8px;
    overflow: hidden;
    border: 1px solid var(--gold);
    border-radius: 12px;
    background: var(--grain), radial-gradient(90% 45% at 50% 30%, #c2471866, transparent), #180907;
    box-shadow:
      inset 0 0 0 3px #180907,
      inset 0 0 0 4px var(--line);
    font-size: 0.8rem;
    line-height: 1.2;
  }
  .kind {
    color: var(--faint);
  }
  .halo {
    color: #ffbb78;
    filter: drop-shadow(0 0 10px #ff6a1a99);
    --emblem: clamp(30px, 24cqh - 135px, 76px);
  }
  b {
    color: var(--gold);
  }
  button b {
    font: 700 0.95rem/1.1 var(--title);
  }
  .next {
    color: var(--soul);
  }
  h3 {
    margin: 1rem 0 0.3rem;
    font-size: 1rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    padding: 0.3rem 0;
    --emblem: 2rem;
  }
  @container stage (max-width: 940px) or (max-height: 500px) {
    button {
      flex-direction: row;
      padding: 2px 8px 2px 6px;
      white-space: nowrap;
      min-height: 26px;
      border-radius: 1em;
      box-shadow: none;
    }
    .halo {
      --emblem: 20px;
    }
    button b {
      overflow: hidden;
      font-size: 0.78rem;
      text-overflow: ellipsis;
    }
    .kind,
    .text,
    button .next {
      display: none;
    }
  }
  /* The longest name needs the emblem's room. */
  @container stage (520px <= width < 600px) and (max-height: 500px) {
    .halo {
      display: none;
    }
  }
</style>
