<!-- @component What the host may do about someone else's seat. -->
<script lang="ts">
  import boot from "emblem:boot-kick";
  import key from "emblem:key";
  import silenced from "emblem:silenced";
  import ConfirmButton from "../../parts/ConfirmButton.svelte";
  import Emblem from "../../parts/Emblem.svelte";
  import { RequestState } from "../../parts/requestState.svelte";
  import ErrorMessage from "../../parts/ErrorMessage.svelte";
  import type { TableSession } from "../session.svelte";

  interface Props {
    session: TableSession;
    number: number;
    onreissue: (token: string) => void;
  }

  let { session, number, onreissue }: Props = $props();

  const { started, over, seats } = $derived(session.table);
  const { kind, name, muted, cover } = $derived(seats[number]);
  const asHost = $derived(session.asHost!);
  const request = new RequestState();
</script>

<div role="group" aria-label="{name}'s seat">
  {#if kind === "bot"}
    <button class="button small" onclick={() => request.run(() => asHost.remove(number))}>
      <Emblem path={boot} />Open the seat
    </button>
  {:else}
    <button class="button small" onclick={() => request.run(() => asHost.mute(number, !muted))}>
      <Emblem path={silenced} />{muted ? "Unmute" : "Mute"}
    </button>
    {#if !over && cover !== "conceded"}
      <ConfirmButton
        label="New link"
        emblem={key}
        question="Issue a new link for {name}?"
        yes="Issue it"
        act={async () => onreissue((await asHost.reissue(number)).token)}
      >
        This is for a player who has lost their seat. Their old key stops working, and everyone is told.
      </ConfirmButton>
      {#if cover !== "removed"}
        <ConfirmButton
          label="Remove"
          emblem={boot}
          question="Remove {name}?"
          yes="Remove them"
          act={() => asHost.remove(number)}
        >
          {started
            ? "A bot plays the seat from now on, unless you issue a new link to it."
            : "The seat opens again."}
        </ConfirmButton>
      {/if}
    {/if}
  {/if}
  <ErrorMessage error={request.error} />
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
