<!-- @component What the host may do about the whole table. -->
<script lang="ts">
  import lock from "emblem:padlock";
  import unlock from "emblem:padlock-open";
  import bin from "emblem:trash-can";
  import { deleteTable } from "../../app/removal.svelte";
  import { go } from "../../app/router.svelte";
  import ConfirmButton from "../../parts/ConfirmButton.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import type { RequestState } from "../../parts/requestState.svelte";
  import type { TableSession } from "../session.svelte";

  let { session, request }: { session: TableSession; request: RequestState } = $props();

  const { locked } = $derived(session.table);

  async function destroy() {
    deleteTable(session.id);
    go("/");
  }
</script>

<button class="button small" onclick={() => request.run(() => session.asHost!.lock(!locked))}>
  <Emblem path={locked ? unlock : lock} />{locked ? "Unlock" : "Lock"} the table
</button>
<ConfirmButton
  label="Delete the table"
  emblem={bin}
  question="Delete this table?"
  yes="Delete it"
  act={destroy}
>
  The game, its record and its chat go for everyone. You have ten seconds to undo it.
</ConfirmButton>
