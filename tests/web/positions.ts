// Games to start from.

/** SGF's set-up properties for a diagram: X is Black, and O White. */
export function setUp(diagram: string): string {
  const rows = diagram.trim().split('\n').map(row => row.trim().split(' '));
  const letter = (index: number) => String.fromCharCode(97 + index);
  const stones = (symbol: string) => rows.flatMap((row, y) =>
    row.flatMap((cell, x) => cell === symbol ? [`[${letter(x)}${letter(y)}]`] : [])).join('');
  return `SZ[${rows.length}]AB${stones('X')}AW${stones('O')}`;
}

/** In format version 1, with the player as Black. `rest` is more of the root, and the moves. */
export function savedGame(rest: string, rules = 'Japanese'): string {
  return `(;GM[1]FF[4]RU[${rules}]KM[6.5]PB[player]PW[Tobi]WR[20k]TOBIV[1]TOBIC[B]TOBIH[0]TOBIS[4]${rest})`;
}

/** White's C5 is dead. Black has 23 points and that prisoner; White has 36, and komi. */
export const FINISHED = setUp(`
  . . . X O . . . .
  . . . X O . . . .
  . . . X O . . . .
  . X . X O . . . .
  . X O X O . . . .
  . X . X O . . . .
  . . X X O . . . .
  . . . X O . . . .
  . . . X O . . . .`).concat(';B[];W[]');

/** Black throws its first moves away on the edge. */
export const SHORT_MOVES = ';B[aa];W[ee];B[ia];W[cc];B[gg];W[cg];B[ai];W[gc]';
