/** A request that a button makes: whether it is on its way, and why it last failed. */
export class RequestState {
  busy = $state(false);
  error = $state.raw<unknown>();

  /** Returns whether it succeeded. A second press meanwhile does nothing. */
  async run(request: () => Promise<unknown>) {
    if (this.busy) return false;
    this.busy = true;
    this.error = undefined;
    try {
      await request();
    } catch (error) {
      this.error = error;
    }
    this.busy = false;
    return this.error === undefined;
  }
}
