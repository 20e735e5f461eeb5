<!-- @component Why a request failed, with each fault of a sheet or a deck at its place. -->
<script lang="ts">
  import { reasonOf, Refused } from "../api/requests";
  import { counted } from "./words";

  interface Props {
    /** Nothing is shown while it is undefined. */
    error: unknown;
    /** What a fault's place counts. */
    unit?: string;
    lead?: string;
  }

  let { error, unit = "Line", lead = "" }: Props = $props();

  const BATCH = 100;

  const faults = $derived(error instanceof Refused ? error.faults : []);
  let shown = $derived(Math.min(faults.length, BATCH));
</script>

{#if error}
  <div>
    <p class="fault" role="alert">
      {lead}
      {faults.length
        ? `There ${faults.length > 1 ? "are" : "is"} ${counted(faults.length, "fault")} to mend.`
        : reasonOf(error)}
    </p>
    {#if faults.length}
      <ul aria-label="Faults">
        {#each faults.slice(0, shown) as { place, message }, number (number)}
          <li>
            {#if place !== null}<b>{unit} {place}</b>{/if}
            <span>{message}</span>
          </li>
        {/each}
      </ul>
    {/if}
    {#if shown < faults.length}
      <button class="button" type="button" onclick={() => (shown += BATCH)}>Show more faults</button>
    {/if}
  </div>
{/if}

<style>
  div,
  ul {
    display: grid;
    gap: 0.35rem;
  }
  li {
    display: flex;
    gap: 0.7em;
    padding: 0.35rem 0.7rem;
    border-left: 3px solid var(--danger);
    border-radius: 4px;
    background: var(--night);
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }
  b {
    flex: none;
    min-width: 4em;
    color: var(--danger);
  }
</style>
