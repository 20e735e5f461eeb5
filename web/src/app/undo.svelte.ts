interface Deletion {
  /** What happened, as a sentence. */
  text: string;
  undo: () => void;
}

/** Deletions that can still be undone, each by itself. `UndoList` shows them. */
export class Deletions {
  /** The latest first. */
  list = $state.raw<Deletion[]>([]);

  add(deletion: Deletion) {
    this.list = [deletion, ...this.list];
  }

  undo(deletion: Deletion) {
    this.drop(deletion);
    deletion.undo();
  }

  /** It can no longer be undone. */
  drop(deletion: Deletion) {
    this.list = this.list.filter((other) => other !== deletion);
  }
}
