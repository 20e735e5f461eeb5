<script lang="ts">
  import swords from "emblem:crossed-swords";
  import Emblem from "../../parts/Emblem.svelte";
  import PrimerLayout from "../../parts/PrimerLayout.svelte";
  import CardFace from "./cards/CardFace.svelte";
  import PrayerFace from "./cards/PrayerFace.svelte";
  import { SAMPLES } from "./cards/samples";
</script>

{#snippet pray()}
  <div class="small"><PrayerFace row={SAMPLES.fire} open /></div>
  <div class="small"><PrayerFace /></div>
{/snippet}
{#snippet call()}
  <div class="tiny turned"><PrayerFace row={SAMPLES.fire} open /></div>
  <div class="card"><CardFace row={SAMPLES.fire} /></div>
{/snippet}
{#snippet fight()}
  <div class="small"><CardFace row={SAMPLES.fire} /></div>
  <span><Emblem path={swords} /></span>
  <div class="small"><CardFace row={SAMPLES.water} /></div>
{/snippet}

<PrimerLayout
  steps={[
    {
      title: "Pray",
      picture: pray,
      text: "Each spiral, lay a card in your temple. Open, it gives its element. Closed, it gives none, but you can still call it later.",
    },
    {
      title: "Call",
      picture: call,
      text: "Choose a lit card, and your prayers turn to pay for it: one for each coin, and any for the number. They turn back next spiral.",
    },
    {
      title: "Fight",
      picture: fight,
      text: "Attack with one soldier at a time. Unblocked, its power (left) comes off life. Blocked, it comes off health (right).",
    },
  ]}
>
  {#snippet aim()}A duel of prayer and war. <b>Bring the other player's life to 0.</b>{/snippet}
  Short of a blessing? <b>Sacrifice</b> a turned prayer for one more. A <b>flash</b> can be called even in a
  fight. A <b>hero</b> is free once your temple is large enough, and only a <b>guardian</b> stands in its way. Hover
  over a card, or hold it, to read it.
</PrimerLayout>

<style>
  div {
    flex: none;
    margin: 2px;
  }
  .card {
    width: calc(var(--size) * 0.62);
  }
  .small {
    width: calc(var(--size) * 0.52);
  }
  .tiny {
    width: calc(var(--size) * 0.32);
  }
  .turned {
    margin-right: calc(var(--size) * 0.1);
    rotate: 90deg;
  }
  span {
    color: var(--gold);
    --emblem: 28px;
  }
  @media (max-width: 640px) {
    span {
      display: none;
    }
  }
</style>
