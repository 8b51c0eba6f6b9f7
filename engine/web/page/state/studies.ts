// The studies that are kept: a record each, with its review if it has one.

import type {ReviewData} from '../../../core/review/viewer/data.js';
import type {Path} from '../protocol.ts';
import {Stored} from './store.ts';

export interface Study {
  title: string;
  sgf: string;
  /** The record before each of the latest edits, and where the user was. */
  undo: {sgf: string; path: Path}[];
  /** What it was made from: a game against Tobi, or a problem of the book. */
  game?: {name: string; sgf: string};
  problem?: number;
  /** The corners of what is shown of the board. */
  part?: string[];
  wantsReview?: boolean;
  /** Its stored name. */
  review?: string;
}

export interface KeptReview {
  data?: ReviewData;
  text: string;
}

export const STUDIES = 'page/study-';
export const REVIEWS = 'page/review-';

function byName<Value extends object>(absent: Value): (name: string) => Stored<Value> {
  const opened = new Map<string, Stored<Value>>();
  return name => {
    const stored = opened.get(name) ?? new Stored(name, absent);
    opened.set(name, stored);
    return stored;
  };
}

const studyNamed = byName<Study>({title: '', sgf: '', undo: []});
export const reviewNamed = byName<KeptReview>({text: ''});

export function studyOf(id: string): Stored<Study> {
  return studyNamed(STUDIES + id);
}
