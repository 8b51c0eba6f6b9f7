// What the page may ask of its engine. Points have GTP's names: "D4", or "pass".

import type {BoardView} from '../../core/review/viewer/board.js';
import type {ReviewData} from '../../core/review/viewer/data.js';

export type Color = 'black' | 'white';

/** Only the engine looks inside these. */
export type Exercise = Record<string, unknown>;
export type Lessons = unknown[];
export type Task = unknown[];

export interface Exhibit {
  board: BoardView;
  lines: string[];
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
  color: Color;
  moves: number;
}

export interface Match extends Pick<MatchSummary, 'terms' | 'result' | 'color'> {
  board: BoardView;
  phase: 'player' | 'tobi' | 'counting' | 'over';
  rank: string;
  /** The player's; negative if Tobi's. */
  handicap: number;
  rules: string;
  komi: number;
  prisoners: Record<Color, number>;
  has_begun: boolean;
  said: string[];
  sgf: string;
  /** A move that the coach has warned of, and that is not played yet. */
  doubted?: string;
  count?: Count;
}

export interface SideCount {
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
  help: string;
  dead: string[];
  steps: Exhibit[];
}

export interface StandingTerms {
  size: number;
  rank: string;
  handicap: number;
}

export interface Standing extends StandingTerms {
  is_set: boolean;
  /** "Next game: ..." */
  text: string;
  largest_handicap: number;
}

export interface Result {
  /** Its identity, and the name that it is stored under. */
  game: string;
  name: string | null;
  date: string;
  size: number;
  rank: string;
  skill: number;
  outcome: number;
  points_lost: number | null;
  is_reviewed: boolean;
}

export interface RecordChange {
  standings?: StandingTerms[];
  game?: string;
  points_lost?: number;
  lessons?: Lessons;
  /** A game that has just ended, for `news`. */
  after?: string;
}

/** Its new text, if that may be stored; or why the stored one cannot be read. */
interface Kept {
  updated?: string;
  damage?: string;
}

export interface PlayerRecord extends Kept {
  results: Result[];
  /** For every size of board. */
  standings: Standing[];
  habits: {topic: string; mistakes: number; points_lost: number; trend: string | null}[];
  advice: string;
  practice_level: number;
  news?: string;
  damaged_games: Record<string, string>;
  /** What a new game may have, with spaces between. */
  ranks: string;
  rules: string;
}

export interface NotebookChange {
  level?: number;
  game?: string;
  exercises?: Exercise[];
  tried?: Exercise;
  is_solved?: boolean;
  /** A theme, or "" for any. */
  choose?: string;
  luck?: number;
  passed_over?: string[];
}

export interface Notebook extends Kept {
  skill: number;
  level: string;
  tried: number;
  due: number;
  themes: {name: string; topic: string}[];
  comes_back?: string;
  chosen?: {exercise: Exercise; identity: string; title: string};
}

export interface AttemptProgress {
  moves?: string[];
  is_over?: boolean;
  is_missed?: boolean;
}

export interface Attempt extends Exhibit {
  pupil: Color;
  comment: string;
  /** The board shows a wrong move, which has been taken back. */
  is_refuted: boolean;
  progress: AttemptProgress;
}

export interface CoursePlace {
  lesson: number;
  step: number;
  answers: string[];
}

export interface CourseView extends Exhibit {
  choices: string[];
  takes_pass: boolean;
  is_done: boolean;
  can_repeat: boolean;
  titles: string[];
  next?: CoursePlace;
}

/** From the root, which child to take at each node. */
export type Path = number[];

/** First it goes somewhere, and then it edits. */
export interface StudyChange {
  to_move_number?: number;
  step?: number;
  variation?: number;
  play?: string[];
  first?: Color;
  set_up?: string;
  stone?: Color | 'none';
  turn?: Color;
  comment?: string;
  remove?: true;
}

export interface Branch {
  path: Path;
  row: number;
  parent_row: number;
  color: Color | '';
  point: string;
}

export interface StudyView {
  path: Path;
  board: BoardView;
  to_move: Color;
  played: number;
  is_on_main_line: boolean;
  comment: string;
  outline: Branch[];
}

export interface Analysis {
  visits: number;
  /** The best comes first. Leads are the mover's. */
  candidates: {point: string; lead: number; text: string}[];
  ownership: number[];
}

export interface Fate {
  headline: string;
  group: string[];
  /** With the attacker to move, and then the owner. */
  readings: {mover: Color; verdict: string; line: string[]}[];
}

export type OpenedFile =
  {sgf: string; has_moves: boolean; has_more: boolean} | {exercises: Exercise[]; faults: string[]};

type Plain = Record<string, never>;
type Files = Record<string, string>;

/** Each comes with the saved game, and gives the game as it then stands. These are their fields. */
export interface MatchActions {
  open: object;
  /** A move, or a correction of the count. */
  pick: {point: string; is_coached?: boolean};
  reply: {is_coached: boolean};
  undo: object;
  resign: object;
  accept_count: object;
  play_on: object;
  hint: object;
  estimate: object;
  note_help: object;
  /** For a game that was counted with the old storage. */
  restore_count: {corrections: string[]};
}

/** Each action's fields, and its answer. */
export interface Actions extends Record<keyof MatchActions, [{name: string; corrections?: string[]}, Match]> {
  start: [Terms & {name: string}, Match];

  setting: [{name: string; value: string}, null];
  describe: [Plain, MatchSummary];
  measure_losses: [Plain, number | null];
  record: [{games: Files; change: RecordChange}, PlayerRecord];
  export: [{files: Files}, string];
  import: [{files: Files}, {changed: Files; text: string}];
  network_speed: [{size: number; seconds: number}, number];

  lesson: [CoursePlace, CourseView];
  notebook: [{today: string; change: NotebookChange}, Notebook];
  /** The input is a point, "hint", "answer", or "" for the question. */
  attempt: [{exercise: Exercise; skill: number; progress: AttemptProgress; input: string}, Attempt];

  open_file: [{name: string}, OpenedFile];
  exercise_record: [{exercise: Exercise}, {sgf: string; part: string[]; path: Path; target: string}];
  study: [{path: Path; change: StudyChange}, StudyView & {sgf?: string}];
  analyse: [{path: Path}, Analysis];
  fate: [{path: Path; point: string}, Fate];
  mistake_exercise: [
    {path: Path; move_number: number; better: string; lead: number; theme: string; name: string}, Exercise];

  begin_review: [Plain, null];
  review_tasks: [Plain, Task[]];
  run_task: [{task: Task}, string];
  take_result: [Plain, {share: number; data: ReviewData}];
  finish_review: [Plain, {data: ReviewData; text: string; lessons: Lessons; sgf?: string}];
  mine_review: [{name: string}, Exercise[]];
  review_page: [{data: ReviewData; text: string}, string];
}
