import {notify, withdraw} from './notices.ts';

const PREFIX = 'tobi/';

/** Named texts in the browser's storage. What it refuses is reported, and kept in memory. */
export class Store {
  readonly #unsaved = new Map<string, string>();

  names(): string[] {
    const stored = this.#attempt(storage => Object.keys(storage)) ?? [];
    const ours = stored.filter(key => key.startsWith(PREFIX)).map(key => key.slice(PREFIX.length));
    return [...new Set([...ours, ...this.#unsaved.keys()])].sort();
  }

  read(name: string): string | undefined {
    return this.#unsaved.get(name) ??
      this.#attempt(storage => storage.getItem(PREFIX + name)) ?? undefined;
  }

  write(name: string, text: string): void {
    this.#unsaved.set(name, text);
    this.#flush();
  }

  remove(name: string): void {
    this.#unsaved.delete(name);
    this.#attempt(storage => storage.removeItem(PREFIX + name));
    this.#flush();
  }

  // A write that fails leaves the old text as it was.
  #flush(): void {
    for (const [name, text] of this.#unsaved) {
      this.#attempt(storage => {
        storage.setItem(PREFIX + name, text);
        this.#unsaved.delete(name);
      });
    }
    if (this.#unsaved.size === 0) withdraw('storage');
  }

  #attempt<Result>(action: (storage: Storage) => Result): Result | undefined {
    try {
      return action(localStorage);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      notify('storage', isFull
        ? 'This browser\'s storage is full, so your latest moves would not survive a reload. ' +
          'Under Games you can save games as SGF, and delete some to make room.'
        : 'This browser keeps nothing for this page, so your games would not survive a reload. ' +
          'Under Games you can save them as SGF.');
      return undefined;
    }
  }
}
