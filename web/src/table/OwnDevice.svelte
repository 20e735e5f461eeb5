<!-- @component A table at a device that one person has to themselves. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { attend } from "./attend.svelte";
  import Visit from "./Visit.svelte";

  let { id, token }: { id: string; token: string | null } = $props();

  const sitting = attend(...untrack(() => [id, token] as const));
</script>

<Visit {sitting} />
