<!-- @component How the table is set: its clock, its lock, its deal and its audience. -->
<script lang="ts">
  import eye from "emblem:semi-closed-eye";
  import again from "emblem:backward-time";
  import hourglass from "emblem:hourglass";
  import lock from "emblem:padlock";
  import type { TableState } from "../../api/types";
  import Emblem from "../../parts/Emblem.svelte";
  import { lengthOf } from "../../parts/words";
  import { audienceOf } from "./standing";

  let { table }: { table: TableState } = $props();
</script>

<ul class="faint" aria-label="The table">
  <li><Emblem path={hourglass} />{table.clock ? `${lengthOf(table.clock)} a move` : "No clock"}</li>
  {#if table.spectators}<li><Emblem path={eye} />{audienceOf(table)}</li>{/if}
  {#if table.locked}<li><Emblem path={lock} />Locked: nobody new can come in</li>{/if}
  {#if table.same_deal}<li><Emblem path={again} />The last game's deal again</li>{/if}
</ul>

<style>
  ul,
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  ul {
    flex-wrap: wrap;
    column-gap: 1.1em;
    font-size: 0.9rem;
  }
</style>
