<!-- @component A plus or a minus. With no `label` it repeats another control, for pointers only. -->
<script lang="ts">
  interface Props {
    by: 1 | -1;
    label?: string;
    /** It is dimmed and not disabled, so that it keeps the focus. */
    spent?: boolean;
    onclick: () => void;
  }

  let { by, label, spent = false, onclick }: Props = $props();
</script>

<button
  aria-label={label}
  aria-hidden={!label || undefined}
  aria-disabled={spent}
  tabindex={label && !spent ? 0 : -1}
  data-repeat
  {onclick}
>
  <svg viewBox="-12 -12 24 24" aria-hidden="true">
    <circle r="11" /><path d={by > 0 ? "M-5 0H5M0-5V5" : "M-5 0H5"} />
  </svg>
</button>

<style>
  button {
    flex: none;
    display: grid;
    place-items: center;
    width: var(--step, 44px);
    height: var(--step, 44px);
    border-radius: 50%;
    outline-offset: -3px;
    color: var(--gold);
  }
  [aria-disabled="true"] {
    opacity: 0.3;
    cursor: default;
  }
  svg {
    width: min(26px, 72%);
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
  circle {
    fill: var(--night);
    stroke-width: 1;
  }
</style>
