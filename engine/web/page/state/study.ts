// The one board for reviews, life and death, and free study.

import type {Mistake} from '../../../core/review/viewer/data.js';
import {Refusal} from '../engine.ts';
import {saveFile} from '../files.ts';
import type {Analysis, Color, Fate, Path, StudyChange, StudyView} from '../protocol.ts';
import {playStoneSound} from '../sound.ts';
import {sentence, whenText} from '../words.ts';
import {GAMES, newName} from './archive.ts';
import {Queue, changed, report} from './changes.ts';
import {analyst, clerk} from './engines.ts';
import {noteHelp} from './play.ts';
import {book, practise} from './practice.ts';
import {preferences} from './preferences.ts';
import {reviewData, runningReview, startReview, stopReview} from './review.ts';
import {go, route} from './route.ts';
import {Stored, namesUnder, read, write} from './store.ts';
import {STUDIES, type Study, reviewNamed, studyOf} from './studies.ts';

export type Tool = 'play' | 'ask' | Color | 'none';

interface Studying {
  id: string;
  tool: Tool;
  view?: StudyView;
  /** These two are about the position at `fatePath`. */
  fate?: Fate;
  fatePath?: Path;
  said: string;
}

const END = 1_000_000;
const MOST_UNDOS = 20;
const MOST_SLICES = 100;
// Three points in a row: whoever plays the middle one decides.
const EXAMPLE = '(;GM[1]FF[4]SZ[9]AB[ag:eg][eh][ei]AW[ah:dh][di])';

export const studying = new Stored<Studying>('screen/study', {id: '', tool: 'play', said: ''});
export const thinking: {doing: string; analysis?: Analysis; about?: string} = {doing: ''};

const queue = new Queue(text => studying.update({said: sentence(text)}));

function run(action: () => Promise<void> | void): void {
  queue.run(async () => {
    try {
      await action();
    } finally {
      thinking.doing = '';
    }
  });
}

function current(): Stored<Study> {
  return studyOf(studying.value.id);
}

/** Resolves to whether the record has changed. */
async function apply(change: StudyChange, path = studying.value.view?.path ?? []): Promise<boolean> {
  const study = current();
  const {sgf: before, undo} = study.value;
  const {sgf, ...view} = await clerk().ask('study', {path, change}, before);
  if (study !== current() || study.value.sgf !== before) return apply(change, path);
  if (change.play && view.board.last !== 'pass') playStoneSound();
  const keepsFate = !change.set_up && !change.remove;
  write({...studying.with({view, said: '', ...keepsFate ? {} : {fate: undefined}}),
         ...sgf === undefined ? {} : study.with({sgf, undo: [...undo.slice(1 - MOST_UNDOS), {sgf: before, path}]})});
  return sgf !== undefined;
}

function reviewIfWanted(): void {
  const {id} = studying.value;
  if (current().value.wantsReview && !runningReview(id)) {
    startReview(id, () => studying.value.id === id && change({}));
  }
}

async function show(id: string, start: StudyChange, path: Path = []): Promise<void> {
  studying.update({id, view: undefined, fate: undefined, tool: 'play'});
  await apply(start, path);
  reviewIfWanted();
}

/** A study that holds nothing of the user's gives way to the next, or the list would fill up. */
async function begin(study: Omit<Study, 'undo'>, start: StudyChange = {}, path: Path = []): Promise<void> {
  const old = current();
  const isBare = old.isSound && old.value.undo.length === 0 && !old.value.review && !old.value.wantsReview;
  const id = newName(STUDIES);
  write({...studyOf(id).with(study), ...isBare ? {[old.name]: null} : {}});
  await show(id, start, path);
}

async function takeUpGame(name: string, wantsReview: boolean): Promise<void> {
  const help = await noteHelp(name);
  const sgf = read(GAMES + name) ?? '';
  const same = namesUnder(STUDIES).find(id => studyOf(id).value.game?.sgf === sgf);
  const start = wantsReview ? {} : {step: END};
  if (same === undefined) {
    await begin({title: `Your game of ${whenText(name)}`, sgf, game: {name, sgf}, wantsReview}, start);
  } else {
    if (wantsReview && !studyOf(same).value.review) studyOf(same).update({wantsReview});
    await show(same, start);
  }
  studying.update({said: help});
}

export function enterStudy(): void {
  run(async () => {
    if (!current().isSound) {
      await begin({title: 'An example: choose Ask, and pick a white stone', sgf: EXAMPLE});
    } else if (!studying.value.view) {
      await apply({});
    }
    reviewIfWanted();
  });
}

export function openStudy(id: string): void {
  run(() => show(id, {}));
  go('study');
}

export function studyGame(name: string, wantsReview: boolean): void {
  run(() => takeUpGame(name, wantsReview));
  go('study');
}

export function studyRecord(title: string, sgf: string, wantsReview: boolean): void {
  run(() => begin({title, sgf, wantsReview}));
  go('study');
}

export function newBoard(size: number): void {
  run(() => begin({title: `A ${size}×${size} board`, sgf: `(;GM[1]FF[4]SZ[${size}])`}));
}

async function askAbout(point: string): Promise<void> {
  const path = studying.value.view?.path ?? [];
  thinking.doing = `Reading the group at ${point}…`;
  changed();
  studying.update({fate: await analyst().ask('fate', {path, point}, current().value.sgf), fatePath: path, said: ''});
}

export function studyProblem(problem: number): void {
  run(async () => {
    const {name, exercises} = book.value;
    const exercise = exercises[problem];
    if (!exercise) throw new Refusal(`That is the ${problem < 0 ? 'first' : 'last'} problem of ${name}`);
    const {sgf, part, path, target} = await clerk().ask('exercise_record', {exercise});
    await begin({title: `Problem ${problem + 1} of ${exercises.length} in ${name}`, sgf, part, problem}, {}, path);
    if (target !== 'pass') await askAbout(target);
  });
}

export function change(wanted: StudyChange, path?: Path): void {
  run(async () => void await apply(wanted, path));
}

/** The listed mistake that is played from this position. */
export function mistakeHere(): Mistake | undefined {
  const {id, view} = studying.value;
  return view?.is_on_main_line ? reviewData(id)?.mistakes.find(each => each.move_number === view.played + 1)
    : undefined;
}

export function jumpToMistake(direction: number): void {
  run(async () => {
    const {id, view} = studying.value;
    const ahead = (reviewData(id)?.mistakes ?? []).map(mistake => mistake.move_number - 1)
      .filter(played => direction * (played - (view?.played ?? 0)) > 0);
    const next = ahead.at(direction > 0 ? 0 : -1);
    if (next === undefined) throw new Refusal(`There is no ${direction > 0 ? 'later' : 'earlier'} listed mistake`);
    await apply({to_move_number: next});
  });
}

export function pick(point: string): void {
  run(async () => {
    const {tool} = studying.value;
    if (tool === 'ask' && point !== 'pass') return askAbout(point);
    if (tool !== 'play' && tool !== 'ask' && point !== 'pass') return void await apply({set_up: point, stone: tool});
    if (!await apply({play: [point]}) || !preferences.value.answersMoves) return;
    thinking.doing = `Tobi thinks about ${point}…`;
    changed();
    const path = studying.value.view?.path ?? [];
    const [best] = (await analyst().ask('analyse', {path}, current().value.sgf)).candidates;
    if (!best) return;
    await apply({play: [best.point]}, path);
    studying.update({said: `Tobi answers ${point} with ${best.point}, and expects ${best.text}.`});
  });
}

export function undoEdit(): void {
  run(async () => {
    const {undo} = current().value;
    const last = undo.at(-1);
    if (!last) throw new Refusal('There is no change to undo');
    current().update({sgf: last.sgf, undo: undo.slice(0, -1)});
    await apply({}, last.path);
  });
}

export function removeMove(): void {
  run(async () => {
    const {id, view} = studying.value;
    if (view?.is_on_main_line && view.played <= (reviewData(id)?.moves.length ?? -1)) {
      throw new Refusal('The moves of a reviewed game stay. Its variations can be deleted');
    }
    await apply({remove: true});
  });
}

export function setReviewing(wantsReview: boolean): void {
  current().update({wantsReview});
  if (wantsReview) reviewIfWanted();
  else stopReview();
}

export function practiseMistake({move_number: number, better, theme}: Mistake): void {
  const {title, sgf} = current().value;
  const lead = reviewData(studying.value.id)?.positions[number - 1]?.lead ?? 0;
  practise(clerk().ask('mistake_exercise', {path: [], move_number: number, better, lead, theme, name: title}, sgf),
    `Move ${number} of ${title}`);
}

export function saveStudy(asPage: boolean): void {
  run(async () => {
    const {sgf, review = ''} = current().value;
    const {data, text} = reviewNamed(review).value;
    const name = `tobi-${studying.value.id}`;
    if (asPage && data) saveFile(`${name}.html`, await clerk().ask('review_page', {data, text}));
    else saveFile(`${name}.sgf`, sgf);
  });
}

function positionKey(): string {
  const {id, view} = studying.value;
  return JSON.stringify([id, view?.path, view?.board, view?.to_move]);
}

export function analysisHere(): Analysis | undefined {
  return thinking.about === positionKey() ? thinking.analysis : undefined;
}

let isDeepening = false;

/** Searches the position on the board in slices, for as long as it is looked at. */
export function keepAnalysing(): void {
  const isWanted = (about: string) => route().screen === 'study' && about === positionKey() &&
    (preferences.value.showsCandidates || preferences.value.showsTerritory);
  const about = positionKey();
  const {view} = studying.value;
  if (isDeepening || !view || !isWanted(about) || analysisHere()) return;
  isDeepening = true;
  void (async () => {
    for (let slice = 0; slice < MOST_SLICES && isWanted(about); ++slice) {
      thinking.analysis = await analyst().ask('analyse', {path: view.path}, current().value.sgf);
      thinking.about = about;
      changed();
    }
    isDeepening = false;
    changed();
  })().catch(report);
}
