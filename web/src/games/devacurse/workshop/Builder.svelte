<!-- @component The deck builder's page. With `?table=ID` it builds from that table's sheet. -->
<script lang="ts">
  import { reasonOf } from "../../../api/requests";
  import Notice from "../../../parts/Notice.svelte";
  import { Bench } from "./bench.svelte";
  import { openLibrary } from "./library.svelte";
  import Workshop from "./Workshop.svelte";

  const table = new URLSearchParams(location.search).get("table");
  const opened = openLibrary(table).then((library) => new Bench(library));
</script>

{#await opened}
  <Notice title="Lighting the candles" waiting />
{:then bench}
  <Workshop {bench} {table} />
{:catch error}
  <Notice title="The cards cannot be shown">{reasonOf(error)}</Notice>
{/await}
