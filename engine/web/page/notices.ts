// Trouble that the player should know of. It stays above every screen until it is dismissed.

import {html} from '../../core/review/viewer/dom.js';
import {button, find} from './elements.ts';
import {Stopped} from './engine.ts';

const shown = new Map<string, HTMLElement>();

/** A topic is shown once, however often it comes up. */
export function notify(topic: string, text: string): void {
  if (shown.has(topic)) return;
  const notice = html('div', 'notice', html('p', '', text), button('Dismiss', () => notice.remove()));
  shown.set(topic, notice);
  find('notices', HTMLElement).append(notice);
}

export function withdraw(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

export function report(error: unknown): void {
  if (error instanceof Stopped) return;
  const text = error instanceof Error ? error.message : String(error);
  withdraw(text);
  notify(text, text);
}
