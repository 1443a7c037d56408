// The store's files in IndexedDB, which all tabs share.
//
// Each change has a revision, and a removed file stays as a record with no text. So a tab can read
// just what the others have done since it last looked.

/** @import { Mirror } from "./c4.js" */

/** @typedef {{ path: string, text: string | null, revision: number }} StoredFile */

export class Database {
  #connection;
  #onFailure;
  #hasFailed = false;
  /** The latest revision that the mirror has. */
  #seen = 0;
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();

  /**
   * @param {IDBDatabase | null} connection
   * @param {() => void} onFailure
   */
  constructor(connection, onFailure) {
    this.#connection = connection;
    this.#onFailure = onFailure;
  }

  /** @param {() => void} onFailure Is called when a change is first left unsaved. */
  static async open(onFailure) {
    const opening = new Promise((resolve, reject) => {
      const request = indexedDB.open("c4", 1);
      request.onupgradeneeded = () => {
        const files = request.result.createObjectStore("files", { keyPath: "path" });
        files.createIndex("revision", "revision");
      };
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });
    return new Database(await opening.catch(() => null), onFailure);
  }

  /**
   * Brings `mirror` up to date, calls `work`, and stores what that has changed. It is all one
   * transaction, so no other tab comes between. Whatever cannot be stored is tried again next time.
   * @template T
   * @param {Mirror} mirror
   * @param {() => T} work
   * @returns {Promise<T>}
   */
  async exchange(mirror, work) {
    const { files, end } = await this.#begin(mirror).catch(() => ({ files: null, end: false }));
    const result = work();
    for (const [path, text] of JSON.parse(mirror.takeChanges())) this.#unsaved.set(path, text);
    for (const [path, text] of this.#unsaved) files?.put({ path, text, revision: this.#seen + 1 });
    if (await end) {
      this.#unsaved.clear();
    } else if (this.#unsaved.size > 0 && !this.#hasFailed) {
      this.#hasFailed = true;
      this.#onFailure();
    }
    return result;
  }

  /** @param {Mirror} mirror */
  async #begin(mirror) {
    if (!this.#connection) throw new Error("storage is forbidden");
    const transaction = this.#connection.transaction("files", "readwrite");
    /** @type {Promise<boolean>} */
    const end = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    const files = transaction.objectStore("files");
    const request = files.index("revision").getAll(IDBKeyRange.lowerBound(this.#seen, true));
    /** @type {StoredFile[]} */
    const news = await new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });
    for (const { path, text, revision } of news) {
      if (!this.#unsaved.has(path)) mirror.load(path, text);
      this.#seen = revision;
    }
    return { files, end };
  }
}
