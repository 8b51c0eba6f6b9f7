// Named texts in IndexedDB, and a copy in memory that all tabs keep alike. What the browser refuses to
// keep is reported, stays in memory, and is tried again with the next write.

import {type IDBPDatabase, openDB} from 'idb';

import {changed, notify, track, withdraw} from './changes.ts';

/** Null deletes. */
export type Writes = Record<string, string | null>;

const TEXTS = 'texts';

const texts = new Map<string, string>();
const unsaved = new Map<string, string | null>();
const tabs = new BroadcastChannel('tobi');
let database: IDBPDatabase | undefined;
let hasAskedToPersist = false;

function remember(writes: Writes): void {
  for (const [name, text] of Object.entries(writes)) {
    if (text === null) texts.delete(name);
    else texts.set(name, text);
  }
  changed();
}

function complain(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  notify('storage', isFull
    ? 'This browser\'s storage is full, so your latest work would not survive a reload. ' +
      'Under Games you can export it all, and delete some to make room.'
    : 'This browser keeps nothing for this page, so your work would not survive a reload. ' +
      'Under Games you can export it all.');
}

/** Resolves to whether everything is stored. It is all written, or none of it. */
export async function flush(): Promise<boolean> {
  const batch = [...unsaved];
  try {
    if (!database) throw new Error('no database');
    const transaction = database.transaction(TEXTS, 'readwrite');
    const {store} = transaction;
    await Promise.all([transaction.done,
      ...batch.map(([name, text]) => text === null ? store.delete(name) : store.put(text, name))]);
  } catch (error) {
    complain(error);
    return false;
  }
  for (const [name, text] of batch) {
    if (unsaved.get(name) === text) unsaved.delete(name);
  }
  withdraw('storage');
  return true;
}

export async function openStore(): Promise<void> {
  tabs.onmessage = ({data}: MessageEvent<Writes>) => {
    for (const name of Object.keys(data)) unsaved.delete(name);
    remember(data);
  };
  try {
    database = await openDB('tobi', 1, {upgrade: fresh => void fresh.createObjectStore(TEXTS)});
    const {store} = database.transaction(TEXTS);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    for (const [index, key] of keys.entries()) texts.set(key as string, String(values[index]));
  } catch (error) {
    complain(error);
  }
}

/** Sorted, and without the prefix. */
export function namesUnder(prefix: string): string[] {
  return [...texts.keys()].filter(name => name.startsWith(prefix)).map(name => name.slice(prefix.length)).sort();
}

export function read(name: string): string | undefined {
  return texts.get(name);
}

export function write(writes: Writes): void {
  for (const [name, text] of Object.entries(writes)) unsaved.set(name, text);
  remember(writes);
  tabs.postMessage(writes);
  track(flush());
  // Some browsers ask the user, who should have something to keep by then.
  if (!hasAskedToPersist && Object.keys(writes).some(name => !name.startsWith('screen/'))) {
    hasAskedToPersist = true;
    navigator.storage?.persist().catch(console.warn);
  }
}

/** JSON of the page's own, under one name. One that is damaged or of a later version counts as absent. */
export class Stored<Value extends object> {
  #text: string | undefined;
  #value: Value | undefined;

  constructor(readonly name: string, readonly absent: Value) {}

  get isSound(): boolean {
    const text = read(this.name);
    if (text !== this.#text) {
      this.#text = text;
      try {
        const parsed = JSON.parse(text ?? '') as Value & {version: unknown};
        this.#value = parsed.version === 1 ? {...this.absent, ...parsed} : undefined;
      } catch {
        this.#value = undefined;
      }
    }
    return this.#value !== undefined;
  }

  get value(): Value {
    return (this.isSound ? this.#value : undefined) ?? this.absent;
  }

  /** To be written together with something else. */
  with(changes: Partial<Value>): Writes {
    return {[this.name]: JSON.stringify({...this.value, ...changes, version: 1})};
  }

  update(changes: Partial<Value>): void {
    write(this.with(changes));
  }
}
