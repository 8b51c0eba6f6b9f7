// What the page may ask of its engine. Points have GTP's names: "D4", or "pass".

import type {Mark} from '../../core/review/viewer/board.js';
import type {ReviewData, Trial} from '../../core/review/viewer/data.js';

export type Color = 'black' | 'white';

export interface Stones {
  size: number;
  black: string[];
  white: string[];
}

export interface Terms {
  size: number;
  rules: string;
  rank: string;
  /** The player's colour, or their call at nigiri, which comes with a random number below 1. */
  color: Color | 'odd' | 'even';
  luck?: number;
  /** Black's handicap. */
  stones: number;
}

export interface MatchSummary {
  size: number;
  /** "Tobi at 12k, with 3 stones for you" */
  terms: string;
  /** "You win: Black by 3.5." It is empty until the game is over. */
  result: string;
}

export interface Match extends MatchSummary, Stones {
  phase: 'player' | 'tobi' | 'counting' | 'over';
  color: Color;
  rank: string;
  rules: string;
  komi: number;
  prisoners: Record<Color, number>;
  has_begun: boolean;
  corrections: string[];
  said: string[];
  sgf: string;
  last?: string;
  marks?: Mark[];
  count?: Count;
}

export interface SideCount {
  points: string[];
  before_rows: string[];
  /** These two are laid out in rows of ten. */
  territory: number;
  stones: number;
  after_rows: string[];
  total: number;
}

export interface Count extends Record<Color, SideCount> {
  /** "Black by 3.5" */
  lead: string;
  is_finished: boolean;
  every_stone_alive: boolean;
  dead: string[];
}

export interface Standing {
  size: number;
  has_played: boolean;
  rank: string;
  handicap: number;
  /** "Next game: ..." */
  text: string;
  largest_handicap: number;
}

export interface PlayerRecord {
  games: number;
  wins: number;
  /** For every size of board. */
  standings: Standing[];
  /** Its text, if it has taken up new games and may be stored. */
  updated?: string;
  /** Why the stored one cannot be read. */
  damage?: string;
  damaged_games: Record<string, string>;
}

export interface Reading {
  mover: Color;
  verdict: string;
  line: string[];
}

type Plain = Record<string, never>;

/** These report the game as it stands before Tobi answers. */
export interface MatchActions {
  start: [Terms & {name: string}, Match, Match];
  resume: [{name: string; corrections: string[]}, Match, Match];
  /** A move, or a correction of the count. */
  pick: [{point: string}, Match, Match];
  undo: [Plain, Match, Match];
  resign: [Plain, Match, Match];
  accept_count: [Plain, Match, Match];
  play_on: [Plain, Match, Match];
  hint: [Plain, Match, Match];
  note_help: [Plain, Match, Match];
}

/** Each action's fields, its answer, and what it reports on the way. */
export interface Actions extends MatchActions {
  describe: [Plain, MatchSummary, never];
  record: [{games: Record<string, string>}, PlayerRecord, never];
  /** With spaces between. */
  choices: [Plain, {ranks: string; rules: string}, never];
  setting: [{name: string; value: string}, null, never];
  review: [Plain, {data: ReviewData; has_more: boolean}, number];
  try_line: [{played: number; line: string[]}, Trial, never];
  open_problem: [Plain, {stones: Stones; notes: string[]; target?: string}, never];
  place: [Stones & {color: Color; point: string}, Stones, never];
  /** The readings have the attacker to move, and then the owner. */
  fate: [Stones & {point: string}, {headline: string; group: string[]; readings: Reading[]}, never];
  network_speed: [{size: number; seconds: number}, number, never];
}
