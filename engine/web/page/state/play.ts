// The game against Tobi. The engine plays it; this stores each state that the engine gives.

import {Refusal} from '../engine.ts';
import type {Match, MatchActions, Terms} from '../protocol.ts';
import {playStoneSound} from '../sound.ts';
import {GAMES, changeRecord, newName, reportDamagedGame} from './archive.ts';
import {Queue, changed} from './changes.ts';
import {player} from './engines.ts';
import {preferences} from './preferences.ts';
import {Stored, namesUnder, read, write} from './store.ts';

interface Playing {
  /** A game is among the stored ones from the player's first move on. */
  name: string;
  match?: Match;
  /** Of the explanation of the count. */
  step?: number;
  /** From the old storage, and still to be made. */
  corrections?: string[];
}

export const playing = new Stored<Playing>('screen/play', {name: ''});
export const FIRST_SIZE = 9;

/** What Tobi is at, and what it says to an action that has changed nothing. */
export const talk = {doing: '', aside: ''};

function say(aside: string): void {
  talk.aside = aside;
  changed();
}

const queue = new Queue(say);

function run(action: () => Promise<void>): void {
  talk.aside = '';
  queue.run(() => action().finally(() => talk.doing = ''));
}

function show(name: string, match: Match, isChanged: boolean): void {
  const keeps = isChanged && (match.has_begun || read(GAMES + name) !== undefined);
  write({...playing.with({name, match, step: undefined, corrections: undefined}),
         ...keeps ? {[GAMES + name]: match.sgf} : {}});
}

async function act<Name extends keyof MatchActions>(action: Name, fields: MatchActions[Name]): Promise<void> {
  const {name, match: before} = playing.value;
  if (!before) return;
  const match = await player().ask(action, {name, ...fields}, before.sgf);
  if (playing.value.match?.sgf !== before.sgf) return say('The game has gone on in another tab.');
  if (action === 'reply') match.said.unshift(...before.said);
  if (match.board.last !== before.board.last && match.board.last !== 'pass') playStoneSound();
  show(name, match, match.sgf !== before.sgf);
  if (match.phase === 'over' && before.phase !== 'over') {
    const {news = ''} = await changeRecord({after: match.sgf});
    if (playing.value.name === name) playing.update({match: {...match, said: [...match.said, news]}});
  }
  await letTobiMove();
}

async function letTobiMove(): Promise<void> {
  if (playing.value.match?.phase !== 'tobi') return;
  talk.doing = 'Tobi is thinking…';
  changed();
  await act('reply', {is_coached: preferences.value.hasCoach});
}

async function start(terms: Terms): Promise<void> {
  const name = newName(GAMES);
  show(name, await player().ask('start', {...terms, name}), true);
  await letTobiMove();
}

async function startByStanding(): Promise<void> {
  const isNew = read('player') === undefined && namesUnder(GAMES).length === 0;
  const standing = isNew ? undefined : (await changeRecord()).standings.find(({size}) => size === FIRST_SIZE);
  await start({size: FIRST_SIZE, rules: 'japanese', color: 'black', rank: standing?.rank ?? '30k',
               stones: standing?.handicap ?? 0});
}

/** Resolves to whether the game could be read. */
async function open(name: string, corrections: string[] = []): Promise<boolean> {
  try {
    show(name, await player().ask('open', {name}, read(GAMES + name)), false);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reportDamagedGame(name, error.message);
    return false;
  }
  const {match} = playing.value;
  if (match?.phase === 'over' && corrections.length > 0) {
    show(name, await player().ask('restore_count', {name, corrections}, match.sgf), true);
  }
  for (const point of match?.phase === 'counting' ? corrections : []) await act('pick', {point});
  await letTobiMove();
  return true;
}

/** Makes sure that there is a game, and that it is the stored one. */
export function enterPlay(): void {
  run(async () => {
    const {name, match, corrections} = playing.value;
    const stored = read(GAMES + name);
    if (match && (stored === undefined ? !match.has_begun : stored === match.sgf)) return letTobiMove();
    const last = stored !== undefined ? name : name === '' ? namesUnder(GAMES).at(-1) : undefined;
    if (last === undefined || !await open(last, corrections)) await startByStanding();
  });
}

export function startGame(terms: Terms): void {
  run(() => start(terms));
}

export function resumeGame(name: string): void {
  run(async () => void await open(name));
}

/** While Tobi is at work, the position may be about to change, so the player is asked to wait. */
function whenFree(action: () => Promise<void>): void {
  if (queue.isWorking && (talk.doing !== '' || playing.value.match)) return say('One moment: Tobi is still at work.');
  run(playing.value.match?.phase === 'tobi' ? letTobiMove : action);
}

export function pick(point: string): void {
  whenFree(async () => {
    const {match} = playing.value;
    if (match?.phase === 'over') return say('This game is over. New game starts another.');
    await act('pick', {point, is_coached: preferences.value.hasCoach && match?.doubted !== point});
  });
}

export function ask(action: Exclude<keyof MatchActions, 'pick' | 'reply' | 'restore_count'>, doing = ''): void {
  whenFree(() => {
    talk.doing = doing;
    changed();
    return act(action, {});
  });
}

/** Another screen gives advice on this game. Resolves to what the player should hear of that. */
export async function noteHelp(name: string): Promise<string> {
  const stored = read(GAMES + name);
  if (stored === undefined) return '';
  const match = await player().ask('note_help', {name}, stored);
  if (match.phase === 'over' || match.sgf === stored) return '';
  if (read(GAMES + name) !== stored) return noteHelp(name);
  write({[GAMES + name]: match.sgf, ...playing.value.name === name ? playing.with({match}) : {}});
  return match.said.join(' ');
}
