<script lang="ts">
  import { capital, upTo } from "../../../parts/words";
  import Blessing from "../cards/Blessing.svelte";
  import { skillWords } from "../cards/row";
  import { SKILLS } from "../cards/symbols";
  import { ELEMENT_NAMES, TOP_COST, TYPE_TITLES } from "./pool";
  import type { CardFilter } from "./filter";

  let { filter = $bindable() }: { filter: CardFilter } = $props();
</script>

<search>
  <input
    class="field"
    type="search"
    aria-label="Search the cards"
    placeholder="Search names and effects"
    bind:value={filter.search}
  />
  <div class="elements" role="group" aria-label="Elements">
    {#each ELEMENT_NAMES as element (element)}
      <label title={capital(element)}>
        <input type="checkbox" value={element} aria-label={capital(element)} bind:group={filter.elements} />
        <Blessing kind={element} />
      </label>
    {/each}
  </div>
  <div class="selects">
    <select class="field" aria-label="Type" bind:value={filter.type}>
      <option value="">Any type</option>
      {#each Object.entries(TYPE_TITLES) as [type, title] (type)}<option value={type}>{title}</option>{/each}
    </select>
    <select class="field" aria-label="Cost" bind:value={filter.cost}>
      <option value="">Any cost</option>
      {#each upTo(TOP_COST + 1) as cost (cost)}
        <option value={String(cost)}>Cost {cost}{cost === TOP_COST ? "+" : ""}</option>
      {/each}
    </select>
    <select class="field" aria-label="Skill" bind:value={filter.skill}>
      <option value="">Any skill</option>
      {#each Object.keys(SKILLS) as skill (skill)}<option value={skill}>
          {capital(skillWords(skill))}
        </option>{/each}
    </select>
  </div>
</search>

<style>
  search {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  [type="search"] {
    flex: 20 1 14rem;
  }
  .elements {
    flex: 1 0 auto;
    display: flex;
    gap: 3px;
    --coin: 28px;
  }
  label {
    position: relative;
    flex: 1 0 44px;
    display: grid;
    place-items: center;
    height: 44px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--night);
  }
  .elements:has(:checked) label:not(:has(:checked)) :global(span) {
    opacity: 0.4;
  }
  label:has(:checked) {
    border-color: var(--lit);
    background: var(--raised);
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  label input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .selects {
    flex: 1 1 22rem;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem;
  }
  select {
    padding-inline: 0.4em;
  }
  @media (max-height: 540px) {
    search {
      gap: 4px;
      font-size: 0.9rem;
    }
    .field,
    label {
      height: 34px;
      min-height: 0;
    }
    .elements {
      --coin: 24px;
    }
  }
</style>
