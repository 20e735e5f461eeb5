<!-- @component What the host may do about the whole table. -->
<script lang="ts">
  import lock from "emblem:padlock";
  import unlock from "emblem:padlock-open";
  import bin from "emblem:trash-can";
  import { forgetTable } from "../../app/keys.svelte";
  import { go } from "../../app/router.svelte";
  import Confirm from "../../parts/Confirm.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import type { Errand } from "../../parts/errand.svelte";
  import type { Sitting } from "../sitting.svelte";

  let { sitting, errand }: { sitting: Sitting; errand: Errand } = $props();

  const { locked } = $derived(sitting.table);

  async function destroy() {
    const { id } = sitting;
    await sitting.powers!.delete();
    go("/");
    forgetTable(id);
  }
</script>

<button class="button small" onclick={() => errand.run(() => sitting.powers!.lock(!locked))}>
  <Emblem path={locked ? unlock : lock} />{locked ? "Unlock" : "Lock"} the table
</button>
<Confirm label="Delete the table" emblem={bin} question="Delete this table?" yes="Delete it" act={destroy}>
  The game, its record and its chat are gone for everyone, for good.
</Confirm>
