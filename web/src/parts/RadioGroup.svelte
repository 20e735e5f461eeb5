<!-- @component One of a few values, as a row of radio buttons. -->
<script lang="ts" generics="T">
  interface Props {
    legend: string;
    /** The legend is for screen readers alone. */
    quiet?: boolean;
    choices: { value: T; label: string }[];
    value: T;
  }

  let { legend, quiet = false, choices, value = $bindable() }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend class={{ unseen: quiet }}>{legend}</legend>
  <div>
    {#each choices as choice (choice.value)}
      <label>
        <input type="radio" {name} checked={choice.value === value} onchange={() => (value = choice.value)} />
        {choice.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.3rem;
    font-weight: 700;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--night);
  }
  label {
    position: relative;
    flex: auto;
    display: grid;
    place-items: center;
    min-height: 38px;
    padding: 0 0.5em;
    border-radius: 7px;
  }
  label:has(:checked) {
    background: var(--gold);
    color: #1c1305;
    font-weight: 700;
  }
  input {
    position: absolute;
    inset: 0;
    margin: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
