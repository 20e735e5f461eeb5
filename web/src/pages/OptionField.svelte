<!-- @component One of a game's options, drawn from its description. `undefined` leaves it at its default. -->
<script lang="ts">
  import type { OptionInfo } from "../api/types";
  import RadioGroup from "../parts/RadioGroup.svelte";

  let { option, value = $bindable() }: { option: OptionInfo; value: unknown } = $props();

  const id = $props.id();
  const shown = $derived(value ?? option.default);
  const picked = $derived(Array.isArray(shown) ? shown : []);
  const chosen = $derived(option.choices.find((choice) => choice.value === shown));

  function toggle(name: unknown) {
    value = picked.includes(name) ? picked.filter((other) => other !== name) : [...picked, name];
  }
</script>

<div class="option">
  {#if option.kind === "choice"}
    <RadioGroup
      legend={option.label}
      choices={option.choices}
      bind:value={() => shown, (next) => (value = next)}
    />
  {:else if option.kind === "number"}
    <label class="number">
      <b>{option.label}</b>
      <input
        class="field"
        type="number"
        min={option.low}
        max={option.high}
        placeholder={String(option.default ?? "Automatic")}
        aria-describedby={id}
        bind:value={() => value, (next) => (value = next ?? undefined)}
      />
    </label>
  {:else}
    <details>
      <summary><b>{option.label}</b> ({picked.length})</summary>
      {#each option.choices as choice (choice.value)}
        <label class="name" title={choice.help}>
          <input
            type="checkbox"
            checked={picked.includes(choice.value)}
            onchange={() => toggle(choice.value)}
          />
          {choice.label}
        </label>
      {/each}
    </details>
  {/if}
  <p class="faint" {id}>{option.help} {chosen?.help}</p>
</div>

<style>
  .option {
    display: grid;
    gap: 0.25rem;
  }
  p {
    font-size: 0.9rem;
  }
  .number {
    display: grid;
    grid-template-columns: 1fr 9rem;
    align-items: center;
  }
  .name {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    width: min(11rem, 48%);
    min-height: 40px;
    line-height: 1.1;
    vertical-align: top;
  }
</style>
