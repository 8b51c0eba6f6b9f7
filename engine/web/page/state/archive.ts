// The player's games, record and practice, in the terminal's formats; the engine reads and writes them.
// What is damaged, or of a later version, is reported and left as it is.

import {readBytes, saveFile} from '../files.ts';
import type {Notebook, NotebookChange, PlayerRecord, RecordChange} from '../protocol.ts';
import {announce, changed, notify, track, withdraw} from './changes.ts';
import {clerk} from './engines.ts';
import {namesUnder, read, write} from './store.ts';

export const GAMES = 'games/';
const LARGEST_BACKUP_MEGABYTES = 256;

/** As the engine last gave them. */
export const known: {record?: PlayerRecord; notebook?: Notebook} = {};

function localTime(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
}

export function today(): string {
  return localTime().slice(0, 10);
}

/** The local time, as in 2026-03-14-153000, and a number that two tabs are unlikely to share. */
export function newName(prefix: string): string {
  const time = localTime().slice(0, 19).replace('T', '-').replaceAll(':', '');
  let number = 1000 + new Date().getMilliseconds();
  while (read(`${prefix}${time}-${number}`) !== undefined) ++number;
  return `${time}-${number}`;
}

function textsUnder(prefix: string): [string, string][] {
  return namesUnder(prefix).map(name => [name, read(prefix + name) ?? '']);
}

export function reportDamagedGame(name: string, cause: string): void {
  notify(GAMES + name, `The stored game ${name} cannot be read: ${cause}. It is left as it is; see Games.`);
}

/** If the text has changed while the engine worked, the change is made again on the new one. */
async function changeKept<Answer extends {updated?: string; damage?: string}>(
  name: string, noun: string, ask: (text: string) => Promise<Answer>): Promise<Answer> {
  const text = read(name);
  const answer = await ask(text ?? '');
  if (read(name) !== text) return changeKept(name, noun, ask);
  if (answer.damage) {
    notify(name, `Your stored ${noun} cannot be read: ${answer.damage}. It is left as it is; see Games.`);
  }
  if (answer.updated) write({[name]: answer.updated});
  return answer;
}

/** It also takes up any finished game that it lacks. */
export async function changeRecord(change: RecordChange = {}): Promise<PlayerRecord> {
  const games = Object.fromEntries(textsUnder(GAMES));
  const record = await changeKept('player', 'record', text => clerk().ask('record', {games, change}, text));
  for (const [name, cause] of Object.entries(record.damaged_games)) reportDamagedGame(name, cause);
  known.record = record;
  changed();
  return record;
}

export async function changeNotebook(change: NotebookChange = {}): Promise<Notebook> {
  known.notebook =
    await changeKept('practice', 'practice', text => clerk().ask('notebook', {today: today(), change}, text));
  changed();
  return known.notebook;
}

export function discard(...names: string[]): void {
  write(Object.fromEntries(names.map(name => [name, null])));
  names.forEach(withdraw);
}

function allFiles(): Record<string, string> {
  return Object.fromEntries(textsUnder('').filter(([name]) => !name.startsWith('screen/')));
}

export function exportAll(): void {
  track(clerk().ask('export', {files: allFiles()}).then(text => saveFile(`tobi-${today()}.json`, text)));
}

export function importAll(file: File): void {
  track(readBytes(file, LARGEST_BACKUP_MEGABYTES).then(bytes => clerk().ask('import', {files: allFiles()}, bytes))
    .then(({changed: files, text}) => {
      write(files);
      announce('file', text);
    }, (error: Error) => announce('file', `${file.name} cannot be imported: ${error.message}.`)));
}
