// Version 1 of the page's storage was localStorage. It is moved over once, and whole.

import {notify} from './changes.ts';
import {playing} from './play.ts';
import {preferences} from './preferences.ts';
import {type Writes, flush, read, write} from './store.ts';

const PREFIX = 'tobi/';

function oldEntries(): [string, string][] {
  try {
    return Object.entries<string>({...localStorage}).filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => [key.slice(PREFIX.length), text]);
  } catch {
    return [];  // It is forbidden, so it holds nothing.
  }
}

/** The game that was played last, and the chains that the player had changed in its count. */
function fromBookmark(text: string): Writes {
  try {
    const {version, game, corrections} = JSON.parse(text) as Record<string, unknown>;
    if (version === 1 && typeof game === 'string' && Array.isArray(corrections)) {
      return playing.with({name: game, match: undefined, corrections: corrections.map(String)});
    }
  } catch { /* It is reported below. */ }
  notify('bookmark', 'The note of which game you played last cannot be read, so the newest is opened.');
  return {};
}

export async function moveOldStorage(): Promise<void> {
  const entries = oldEntries();
  if (entries.length === 0) return;
  const writes = preferences.with({isWelcomed: true});
  for (const [name, text] of entries) {
    if (name === 'bookmark') {
      Object.assign(writes, fromBookmark(text));
    } else if (read(name) === undefined) {
      writes[name] = text;
    } else if (read(name) !== text) {
      // An old page was still open in another tab. The record takes up its games by itself.
      const copy = name.startsWith('games/') ? name : `page/old-${name}`;
      let number = 2;
      while (![undefined, text].includes(read(`${copy}-${number}`))) ++number;
      writes[`${copy}-${number}`] = text;
    }
  }
  write(writes);
  if (await flush()) {
    for (const [name] of entries) localStorage.removeItem(PREFIX + name);
  }
}
