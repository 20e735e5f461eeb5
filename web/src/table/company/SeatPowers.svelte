<!-- @component What the host may do about someone else's seat. -->
<script lang="ts">
  import boot from "emblem:boot-kick";
  import key from "emblem:key";
  import silenced from "emblem:silenced";
  import Confirm from "../../parts/Confirm.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import { Errand } from "../../parts/errand.svelte";
  import Refusal from "../../parts/Refusal.svelte";
  import type { Sitting } from "../sitting.svelte";

  interface Props {
    sitting: Sitting;
    number: number;
    onreissue: (token: string) => void;
  }

  let { sitting, number, onreissue }: Props = $props();

  const { started, over, seats } = $derived(sitting.table);
  const { kind, name, muted, cover } = $derived(seats[number]);
  const powers = $derived(sitting.powers!);
  const errand = new Errand();
</script>

<div role="group" aria-label="{name}'s seat">
  {#if kind === "bot"}
    <button class="button small" onclick={() => errand.run(() => powers.remove(number))}>
      <Emblem path={boot} />Open the seat
    </button>
  {:else}
    <button class="button small" onclick={() => errand.run(() => powers.mute(number, !muted))}>
      <Emblem path={silenced} />{muted ? "Unmute" : "Mute"}
    </button>
    {#if !over && cover !== "conceded"}
      <Confirm
        label="New link"
        emblem={key}
        question="Issue a new link for {name}?"
        yes="Issue it"
        act={async () => onreissue((await powers.reissue(number)).token)}
      >
        This is for a player who has lost their seat. Their old key stops working, and everyone is told.
      </Confirm>
      {#if cover !== "removed"}
        <Confirm
          label="Remove"
          emblem={boot}
          question="Remove {name}?"
          yes="Remove them"
          act={() => powers.remove(number)}
        >
          {started
            ? "A bot plays the seat from now on, unless you issue a new link to it."
            : "The seat opens again."}
        </Confirm>
      {/if}
    {/if}
  {/if}
  <Refusal error={errand.error} />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.4rem;
    width: 100%;
  }
</style>
