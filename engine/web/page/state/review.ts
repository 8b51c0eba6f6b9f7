// Reviews one study at a time, on several workers.

import type {ReviewData} from '../../../core/review/viewer/data.js';
import {type Engine, Refusal} from '../engine.ts';
import type {Lessons} from '../protocol.ts';
import {whenText} from '../words.ts';
import {changeNotebook, changeRecord} from './archive.ts';
import {announce, changed, track} from './changes.ts';
import {startEngine} from './engines.ts';
import {write} from './store.ts';
import {REVIEWS, reviewNamed, studyOf} from './studies.ts';

// Each takes some 60 MB.
const MOST_WORKERS = 6;

interface Running {
  id: string;
  engines: Engine[];
  share: number;
  data?: ReviewData;
}

let running: Running | undefined;

/** While it runs: how far it has come, and what it has found. */
export function runningReview(id: string): Running | undefined {
  return running?.id === id ? running : undefined;
}

export function reviewData(id: string): ReviewData | undefined {
  const {review} = studyOf(id).value;
  return runningReview(id)?.data ?? (review ? reviewNamed(review).value.data : undefined);
}

async function searchAll(review: Running, editor: Engine, workers: Engine[]): Promise<void> {
  for (let tasks; (tasks = await editor.ask('review_tasks', {})).length > 0;) {
    const waiting = tasks;
    const taken: Promise<void>[] = [];
    await Promise.all(workers.map(async worker => {
      for (let task; (task = waiting.shift());) {
        const taking = editor.ask('take_result', {}, await worker.ask('run_task', {task})).then(found => {
          Object.assign(review, found);
          changed();
        });
        // It is awaited below, unless the review is stopped first.
        taking.catch(() => undefined);
        taken.push(taking);
      }
    }));
    await Promise.all(taken);
  }
}

/** A finished game against Tobi gives its lessons to the record, and its clear mistakes to practice. */
async function learnFrom(name: string, lessons: Lessons, editor: Engine): Promise<void> {
  const game = (await changeRecord()).results.find(result => result.name === name)?.game;
  if (game === undefined) return;
  await changeRecord({game, lessons});
  await changeNotebook({level: (await changeRecord()).practice_level, game,
                        exercises: await editor.ask('mine_review', {name: `your game of ${whenText(name)}`})});
}

async function conduct(review: Running, editor: Engine, workers: Engine[], onDone: () => void): Promise<void> {
  const study = studyOf(review.id);
  await Promise.all(review.engines.map(engine => engine.ask('begin_review', {}, study.value.sgf)));
  await searchAll(review, editor, workers);
  for (const worker of workers) worker.stop();
  const asked = study.value.sgf;
  const {data, text, lessons, sgf = asked} = await editor.ask('finish_review', {}, asked);
  if (running !== review || !study.isSound) return;
  const kept = reviewNamed(REVIEWS + review.id);
  write({...kept.with({data, text}),
         ...study.with({review: kept.name, wantsReview: false, ...study.value.sgf === asked ? {sgf} : {}})});
  running = undefined;
  onDone();
  if (study.value.game) await learnFrom(study.value.game.name, lessons, editor);
}

/** A review that is stopped for another one goes on when its study is opened again. */
export function stopReview(): void {
  for (const engine of running?.engines ?? []) engine.stop();
  running = undefined;
  changed();
}

export function startReview(id: string, onDone: () => void): void {
  stopReview();
  const editor = startEngine();
  const workers = Array.from({length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS)}, startEngine);
  const review = running = {id, engines: [editor, ...workers], share: 0};
  track(conduct(review, editor, workers, onDone).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    studyOf(id).update({wantsReview: false});
    announce('file', `${studyOf(id).value.title} cannot be reviewed: ${error.message}.`);
  }).finally(() => {
    for (const engine of review.engines) engine.stop();
    if (running === review) running = undefined;
  }));
}
