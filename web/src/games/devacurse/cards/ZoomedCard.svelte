<!-- @component A card to be read closely, with what its skills mean and how it stands. -->
<script lang="ts">
  import { capital } from "../../../parts/words";
  import CardFace from "./CardFace.svelte";
  import { SKILLS } from "./symbols";
  import PrayerFace from "./PrayerFace.svelte";
  import { skillWords, type Row } from "./row";

  let { row, skills, states }: { row?: Row; skills: string[]; states: string[] } = $props();
</script>

{#if row}<CardFace {row} />{:else}<PrayerFace />{/if}
{#if skills.length || states.length}
  <div class="notes" aria-hidden="true">
    {#if states.length}<p><b>{capital(states.join(", "))}.</b></p>{/if}
    {#each skills as skill (skill)}<p><b>{capital(skillWords(skill))}.</b> {SKILLS[skill].meaning}</p>{/each}
  </div>
{/if}

<style>
  .notes {
    margin-top: 4px;
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    color: var(--ink);
    font-size: 0.875rem;
    line-height: 1.25;
  }
  b {
    color: var(--gold);
  }
  @media (max-height: 540px) {
    .notes {
      position: absolute;
      inset: 0 auto auto calc(100% + 4px);
      width: 100%;
    }
  }
</style>
