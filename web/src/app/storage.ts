/** Values kept in this browser. Where storage is blocked or full they last until the page is closed. */
class BrowserStore {
  readonly #unsaved = new Map<string, unknown>();
  readonly #area: "localStorage" | "sessionStorage";

  constructor(area: "localStorage" | "sessionStorage") {
    this.#area = area;
  }

  read<T>(key: string, absent: T): T {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) as T;
    try {
      return JSON.parse(window[this.#area].getItem(`grimdeck.${key}`) ?? "null") ?? absent;
    } catch {
      return absent;
    }
  }

  write(key: string, value: unknown) {
    try {
      window[this.#area].setItem(`grimdeck.${key}`, JSON.stringify(value));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  /** Calls back when another tab changes the value. */
  watch(key: string, changed: () => void) {
    addEventListener("storage", (event) => event.key === `grimdeck.${key}` && changed());
  }
}

export const localStore = new BrowserStore("localStorage");
export const sessionStore = new BrowserStore("sessionStorage");
