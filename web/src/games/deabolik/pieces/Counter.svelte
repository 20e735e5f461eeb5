<!-- @component A count of Souls, Influence or cards, which flares as it changes. -->
<script lang="ts">
  import crown from "emblem:crown";
  import cards from "emblem:poker-hand";
  import { untrack } from "svelte";
  import { moving } from "../../../app/settings.svelte";
  import Emblem from "../../../parts/Emblem.svelte";
  import { counted } from "../../../parts/words";
  import { EMBLEMS } from "../emblems";

  interface Props {
    of: "Soul" | "Influence" | "card";
    count: number;
    /** It is a gain. */
    plus?: boolean;
    spot?: string;
  }

  let { of, count, plus = false, spot }: Props = $props();

  const emblem = $derived({ Soul: EMBLEMS.soul, Influence: crown, card: cards }[of]);
  const words = $derived(of === "Influence" ? `${count} Influence` : counted(count, of));
  let shown = untrack(() => count);

  function flare(figure: HTMLElement) {
    if (count !== shown)
      figure.animate(
        { scale: [1.9, 1] },
        untrack(() => moving(450)),
      );
    shown = count;
  }
</script>

<span class={["counter", of]} role="img" aria-label={words} title={words}>
  <span data-spot={spot}><Emblem path={emblem} /></span>
  <b {@attach flare}>{plus ? "+" : ""}{count}</b>
</span>

<style>
  .counter {
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    color: var(--faint);
  }
  .Soul {
    color: var(--soul);
  }
  .Influence {
    color: var(--gold);
  }
  b {
    color: var(--ink);
  }
</style>
