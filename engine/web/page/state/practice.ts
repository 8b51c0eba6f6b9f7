import {Refusal} from '../engine.ts';
import type {Attempt, Exercise} from '../protocol.ts';
import {playStoneSound} from '../sound.ts';
import {changeNotebook, changeRecord, known} from './archive.ts';
import {Queue, changed} from './changes.ts';
import {analyst} from './engines.ts';
import {go} from './route.ts';
import {Stored, read} from './store.ts';

interface Practising {
  /** A theme, "" for today's mixture, or "book". */
  source: string;
  /** In the book. */
  number: number;
  /** The identities of the latest problems. */
  posed: string[];
  title: string;
  exercise?: Exercise;
  attempt?: Attempt;
  /** Once the result is in the notebook: when the problem comes back, if it does. */
  comesBack?: string;
}

export const BOOK = 'book';
const MOST_POSED = 200;

export const practising = new Stored<Practising>('screen/practise', {source: '', number: 0, posed: [], title: ''});
/** The book that was opened last. */
export const book = new Stored<{name: string; exercises: Exercise[]}>('page/book', {name: '', exercises: []});
export const tutor = {aside: ''};

const queue = new Queue(text => {
  tutor.aside = text;
  changed();
});

function run(action: () => Promise<void>): void {
  tutor.aside = '';
  queue.run(action);
}

async function pose(exercise: Exercise, title: string, place: Partial<Practising> = {}): Promise<void> {
  practising.update({...place, title, exercise, attempt: undefined, comesBack: undefined});
  const {skill} = known.notebook ?? await changeNotebook();
  practising.update({attempt: await analyst().ask('attempt', {exercise, skill, progress: {}, input: ''})});
}

async function poseNext(source: string, number: number): Promise<void> {
  if (source === BOOK) {
    const exercise = book.value.exercises[number];
    if (!exercise) throw new Refusal(`That is the ${number < 0 ? 'first' : 'last'} problem of ${book.value.name}.`);
    return pose(exercise, `Problem ${number + 1} of ${book.value.exercises.length} in ${book.value.name}`,
      {source, number});
  }
  const {posed} = practising.value;
  const level = read('practice') === undefined ? {level: (await changeRecord()).practice_level} : {};
  const {chosen} =
    await changeNotebook({...level, choose: source, luck: Math.floor(2 ** 32 * Math.random()), passed_over: posed});
  if (!chosen) {
    practising.update({posed: []});
    throw new Refusal('That is all of this theme. Next goes through them again.');
  }
  await pose(chosen.exercise, chosen.title, {source, posed: [...posed.slice(-MOST_POSED), chosen.identity]});
}

export function enterPractice(): void {
  run(async () => {
    const {exercise, attempt, title, source, number} = practising.value;
    await (attempt ? changeNotebook() : exercise ? pose(exercise, title) : poseNext(source, number));
  });
}

export function nextProblem(by = 1): void {
  run(() => poseNext(practising.value.source, practising.value.number + (practising.value.source === BOOK ? by : 0)));
}

export function chooseSource(source: string, number = practising.value.number): void {
  run(() => poseNext(source, number));
}

export function practise(exercise: Promise<Exercise>, title: string): void {
  run(async () => pose(await exercise, title));
  go('practise');
}

/** `input` is as the engine takes it. */
export function respond(input: string): void {
  run(async () => {
    const {exercise, attempt: before, comesBack} = practising.value;
    if (!exercise || !before) throw new Refusal('There is no problem on the board. Next brings one.');
    if (before.progress.is_over) throw new Refusal('This problem is finished. Next brings another.');
    const skill = known.notebook?.skill ?? 0;
    const attempt = await analyst().ask('attempt', {exercise, skill, progress: before.progress, input});
    if (attempt.board.last && attempt.board.last !== before.board.last) playStoneSound();
    practising.update({attempt});
    const {is_over: isOver, is_missed: isMissed} = attempt.progress;
    // A miss is stored at once, or leaving would undo it.
    if (comesBack === undefined && (isOver || isMissed)) {
      practising.update({comesBack: (await changeNotebook({tried: exercise, is_solved: !isMissed})).comes_back ?? ''});
    }
  });
}
