<!-- @component What the host may do about the whole table. -->
<script lang="ts">
  import lock from "emblem:padlock";
  import unlock from "emblem:padlock-open";
  import bin from "emblem:trash-can";
  import { deleteTable } from "../../app/removal.svelte";
  import { go } from "../../app/router.svelte";
  import Confirm from "../../parts/Confirm.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import type { Errand } from "../../parts/errand.svelte";
  import type { Sitting } from "../sitting.svelte";

  let { sitting, errand }: { sitting: Sitting; errand: Errand } = $props();

  const { locked } = $derived(sitting.table);

  async function destroy() {
    deleteTable(sitting.id);
    go("/");
  }
</script>

<button class="button small" onclick={() => errand.run(() => sitting.powers!.lock(!locked))}>
  <Emblem path={locked ? unlock : lock} />{locked ? "Unlock" : "Lock"} the table
</button>
<Confirm label="Delete the table" emblem={bin} question="Delete this table?" yes="Delete it" act={destroy}>
  The game, its record and its chat go for everyone. You have ten seconds to undo it.
</Confirm>
