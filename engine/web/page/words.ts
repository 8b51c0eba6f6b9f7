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

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? '' : '.');
}

/** The time in a stored name, as "2026-03-14, 15:30". */
export function whenText(name: string): string {
  return name.replace(/-(\d\d)(\d\d)\d\d-[\d-]+$/, ', $1:$2');
}
