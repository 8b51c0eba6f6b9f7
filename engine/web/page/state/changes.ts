// Every change of state ends in `changed`, and the whole page is drawn from the state again.

import {Refusal, Stopped} from '../engine.ts';

const listeners = new Set<() => void>();

export function onChange(listener: () => void): void {
  listeners.add(listener);
}

export function changed(): void {
  for (const listener of listeners) listener();
}

/** Trouble that the player should know of, by topic. It stays above every screen until it is dismissed. */
export const notices = new Map<string, string>();
const dismissed = new Set<string>();

/** A topic that has been dismissed is not shown again, unless it is withdrawn first. */
export function notify(topic: string, text: string): void {
  if (!dismissed.has(topic)) notices.set(topic, text);
  changed();
}

export function dismiss(topic: string): void {
  dismissed.add(topic);
  notices.delete(topic);
  changed();
}

export function withdraw(topic: string): void {
  dismissed.delete(topic);
  notices.delete(topic);
  changed();
}

/** In place of the last notice of this topic. */
export function announce(topic: string, text: string): void {
  dismissed.delete(topic);
  notify(topic, text);
}

export function report(error: unknown): void {
  const text = error instanceof Error ? error.message : String(error);
  if (!(error instanceof Stopped)) announce(text, text);
}

let unfinished = 0;

export function isBusy(): boolean {
  return unfinished > 0;
}

/** Keeps the page marked as busy, and reports a failure. */
export function track(work: Promise<unknown>): void {
  ++unfinished;
  changed();
  work.catch(report).finally(() => {
    --unfinished;
    changed();
  });
}

/** Runs one screen's actions in the order in which they were asked for, so that none is dropped. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(readonly onRefusal: (text: string) => void) {}

  get isWorking(): boolean {
    return this.#waiting > 0;
  }

  run(action: () => Promise<void> | void): void {
    ++this.#waiting;
    const done = this.#last.then(action).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      this.onRefusal(error.message);
    }).finally(() => --this.#waiting);
    this.#last = done.catch(() => undefined);
    track(done);
  }
}
