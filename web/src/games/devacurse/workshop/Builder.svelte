<!-- @component The deck builder's page. With `?table=ID` it builds from that table's sheet. -->
<script lang="ts">
  import { reasonOf } from "../../../api/requests";
  import ErrorPage from "../../../parts/ErrorPage.svelte";
  import { DeckEditor } from "./deckEditor.svelte";
  import { openLibrary } from "./library.svelte";
  import Workshop from "./Workshop.svelte";

  const table = new URLSearchParams(location.search).get("table");
  const opened = openLibrary(table).then((library) => new DeckEditor(library));
</script>

{#await opened}
  <ErrorPage title="Lighting the candles" waiting />
{:then editor}
  <Workshop {editor} {table} />
{:catch error}
  <ErrorPage title="The cards cannot be shown">{reasonOf(error)}</ErrorPage>
{/await}
