/** A designer's sheet is kept in IndexedDB, since a large one would not fit in local storage. */
import type { Row } from "../cards/row";

export interface OwnSheet {
  file: string;
  rows: Row[];
  /** What the server guessed in reading it. */
  caveat?: string | null;
  /** Our cards are offered beside it, save those that it names too. */
  withOurs: boolean;
}

const FORMAT = 1;
const STORE = "sheets";
const KEY = "devacurse";

function transact<T>(act: (store: IDBObjectStore) => IDBRequest<T>) {
  return new Promise<T>((resolve, reject) => {
    const opening = indexedDB.open("grimdeck", FORMAT);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = act(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export const recallSheet = () =>
  transact<OwnSheet | undefined>((store) => store.get(KEY)).catch(() => undefined);

/** Gives whether the browser has kept it. */
export const keepSheet = (sheet?: OwnSheet) =>
  transact((store) => store.put(sheet, KEY)).then(
    () => true,
    () => false,
  );
