// The JSON answers of the page's own GTP commands. Points are GTP's names: "D4", or "pass".

export type Color = 'black' | 'white';

export interface Stones {
  size: number;
  black: string[];
  white: string[];
}

/** tobi-describe_match */
export interface MatchSummary {
  size: number;
  /** The player's. */
  color: Color;
  rank: string;
  /** "Tobi at 12k, with 3 stones for you" */
  terms: string;
  /** Such a game leaves the standing alone. */
  had_help: boolean;
  /** As SGF's RE; empty until the game is over. */
  result: string;
  outcome: -1 | 0 | 1;
}

/** tobi-match */
export interface Match extends MatchSummary, Stones {
  rules: string;
  komi: number;
  to_move: Color;
  passes: number;
  moves: {color: Color; point: string}[];
  prisoners: Record<Color, number>;
  sgf: string;
}

/** tobi-legality */
export type Legality = 'legal' | 'off-board' | 'occupied' | 'suicide' | 'ko' | 'superko';

/** tobi-standing */
export interface Standing {
  rank: string;
  handicap: number;
  /** "Next game: ..." */
  text: string;
  largest_handicap: number;
}

/** tobi-record, as far as the page reads it. */
export interface PlayerRecord {
  standings: {size: number}[];
  games: {file: string; outcome: -1 | 0 | 1}[];
}

export interface SideCount {
  points: string[];
  territory: number;
  defences: number;
  /** Its own stones that are filled in. */
  captured: number;
  dead: number;
  territory_left: number;
  stones: number;
  komi: number;
  handicap_points: number;
  total: number;
}

/** tobi-count */
export interface Count extends Record<Color, SideCount> {
  result: string;
  is_finished: boolean;
  every_stone_alive: boolean;
  dead: string[];
}

export interface Reading {
  mover: Color;
  outcome: 'alive' | 'seki' | 'ko' | 'dead';
  verdict: string;
  line: string[];
  group: string[];
}

/** tobi-fate: with the attacker to move, and with the owner. */
export type Fate = [Reading, Reading];
