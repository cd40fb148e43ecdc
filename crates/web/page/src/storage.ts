// The game's entries, held in memory and written through to IndexedDB.

import type { Change, Entry } from "./protocol.ts";

const DATABASE = "minesweeper";
const VERSION = 1;
const ENTRIES = "entries";

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });
}

export class Storage {
  private database: IDBDatabase | undefined;
  private readonly held = new Map<string, Entry>();
  /** The paths that the database lacks. They are tried again with each later change. */
  private readonly unwritten = new Set<string>();
  private hasWarned = false;

  /** `warn` is called once, however often writing fails. */
  constructor(private readonly warn: () => void) {}

  /** If it fails, nothing is ever written, so that nothing unread is overwritten. */
  async open(): Promise<void> {
    try {
      const opening = indexedDB.open(DATABASE, VERSION);
      opening.onupgradeneeded = () => opening.result.createObjectStore(ENTRIES, { keyPath: "path" });
      const database = await result(opening);
      const all = database.transaction(ENTRIES).objectStore(ENTRIES).getAll();
      for (const entry of await result(all as IDBRequest<Entry[]>)) {
        this.held.set(entry.path, entry);
      }
      database.onversionchange = () => database.close();
      this.database = database;
    } catch {
      this.database = undefined;
    }
  }

  get isOpen(): boolean {
    return this.database !== undefined;
  }

  entries(): Entry[] {
    return [...this.held.values()];
  }

  apply(changes: Change[]): void {
    for (const { path, text, modified } of changes) {
      this.unwritten.add(path);
      if (text === null) {
        this.held.delete(path);
      } else {
        this.held.set(path, { path, text, modified });
      }
    }
    if (changes.length > 0) {
      this.write();
    }
  }

  close(): void {
    this.database?.close();
  }

  private fail(): void {
    if (!this.hasWarned) {
      this.hasWarned = true;
      this.warn();
    }
  }

  /** In one transaction, so that a journal and the records never disagree. */
  private write(): void {
    if (this.database === undefined) {
      return;
    }
    const paths = [...this.unwritten];
    const retry = (): void => {
      paths.forEach((path) => this.unwritten.add(path));
      this.fail();
    };
    this.unwritten.clear();
    try {
      const transaction = this.database.transaction(ENTRIES, "readwrite");
      transaction.onabort = retry;
      for (const path of paths) {
        const entry = this.held.get(path);
        const store = transaction.objectStore(ENTRIES);
        if (entry === undefined) {
          store.delete(path);
        } else {
          store.put(entry);
        }
      }
      // The tab may be closed before it would commit by itself.
      transaction.commit();
    } catch {
      retry();
    }
  }
}

/** Some browsers ask the player, so this waits until there is a finished game to lose. */
export function askToPersist(): void {
  if ("storage" in navigator) {
    navigator.storage.persist().catch(() => undefined);
  }
}
