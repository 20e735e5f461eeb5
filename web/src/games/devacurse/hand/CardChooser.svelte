<!-- @component Chooses a card that is not on the table: one of the cenotaph, or a hidden one. -->
<script lang="ts">
  import { confirmation } from "../../../parts/confirmation.svelte";
  import Dialog from "../../../parts/Dialog.svelte";
  import PendingChoice from "../../../parts/PendingChoice.svelte";
  import type { Move } from "../actions";
  import CardGrid from "../cards/CardGrid.svelte";
  import { getBoard } from "../context";
  import { captionOf } from "../labels";

  interface Props {
    /** Each has one of the cards as its target. */
    moves: Move[];
    /** The answers that take no card. */
    others: Move[];
    hint: string;
    onclose: () => void;
  }

  let { moves, others, hint, onclose }: Props = $props();

  const TITLES: Record<string, string> = {
    search: "Search your universe",
    "put-from-hand": "Choose from your hand",
    "keep-one": "Keep one",
  };

  const { view, selection } = $derived.by(getBoard());
  const cardOf = (move: Move) => move.parts.target!.card!;

  function choose(card: string, pressed: Element) {
    const act = () => selection.play(moves.find((move) => cardOf(move) === card)!);
    confirmation.press(pressed, { ...captionOf(view, { card }), actions: [{ label: "Choose it", act }] });
  }
</script>

<Dialog title={TITLES[view.question?.kind ?? ""] ?? "Choose from your cenotaph"} width="48rem" {onclose}>
  <p>{hint}</p>
  <CardGrid cards={moves.map(cardOf)} {choose} />
  {#snippet actions()}
    <PendingChoice inDialog />
    {#each others as move (move.text)}
      <button class="button" onclick={() => selection.play(move)}>{move.parts.button}</button>
    {/each}
  {/snippet}
</Dialog>
