import { input } from "../app/input.svelte";

/** One thing that can be done with a card or a target. */
export interface Action {
  label: string;
  act(): void;
}

/** What a player reads before making a final choice. */
export interface FinalChoice {
  name: string;
  text: string;
  /** What would come of it. */
  outcome?: string;
  warning?: boolean;
  actions: Action[];
}

/** A finger cannot hover, so its first tap shows a final choice, and only a second tap makes it. */
class Confirmation {
  pending = $state.raw<{ owner: Element; choice: FinalChoice; show?: (on: boolean) => void } | null>(null);

  /** Every press that could send a move comes here. `show` turns the board's preview of it on and off. */
  press(owner: Element, choice: FinalChoice, show?: (on: boolean) => void) {
    const first = input.kind === "touch" && this.pending?.owner !== owner;
    this.drop();
    if (first || choice.actions.length > 1) {
      this.pending = { owner, choice, show };
      show?.(true);
    } else {
      show?.(false);
      choice.actions[0].act();
    }
  }

  confirm(action: Action) {
    this.drop();
    action.act();
  }

  drop() {
    this.pending?.show?.(false);
    this.pending = null;
  }
}

export const confirmation = new Confirmation();
