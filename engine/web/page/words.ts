import type {Color, Legality, MatchSummary} from './protocol.ts';

export const COLOR_NAMES = {black: 'Black', white: 'White'};

export const WHY_ILLEGAL: Record<Exclude<Legality, 'legal'>, string> = {
  'off-board': 'is off the board.',
  occupied: 'is occupied: there is a stone on it already.',
  suicide: 'would be suicide: your stone would have no liberty, and it captures nothing.',
  ko: 'would take the ko back at once. Play elsewhere first.',
  superko: 'would repeat an earlier position, which the ko rule forbids.',
};

export function opponent(color: Color): Color {
  return color === 'black' ? 'white' : 'black';
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

export function rankText(rank: string): string {
  return rank === 'max' ? 'full strength' : rank;
}

/** "new-zealand" is "New Zealand". */
export function rulesText(name: string): string {
  if (name === 'aga') return 'AGA';
  return name.replace('new-', 'new ').replace(/\b\w/g, letter => letter.toUpperCase());
}

/** "B+3.5" is "Black by 3.5". */
export function leadText(result: string): string {
  const [winner, margin] = result.split('+');
  if (margin === undefined) return 'a draw';
  return `${winner === 'B' ? 'Black' : 'White'} by ${margin === 'R' ? 'resignation' : margin}`;
}

export function resultText({result, outcome}: MatchSummary): string {
  if (outcome === 0) return 'It is a draw.';
  return `${outcome > 0 ? 'You win' : 'Tobi wins'}: ${leadText(result)}.`;
}
