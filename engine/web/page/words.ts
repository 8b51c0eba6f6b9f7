import type {Color} from './protocol.ts';

export const COLOR_NAMES = {black: 'Black', white: 'White'};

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
