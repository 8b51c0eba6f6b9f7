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

/** As version 1 of the page has stored them. */
export function oldGames(...games: string[]): Record<string, string> {
  return Object.fromEntries(games.map((sgf, index) => [`tobi/games/2026-03-1${index}-120000-1000`, sgf]));
}

/** Black's five stones from C5 are in atari. Black plays A1, and White takes them with H5. */
export const FIVE_LOST = 'SZ[9]AB[ce:ge][cc][hg][ch][eh][gh]AW[cd:gd][cf:gf][be];B[ai];W[he];B[bg]';

/** Two straight threes on 19x19: Black kills at B19, and then lives at S1. */
export const BOOK = `(;GM[1]C[Easy problems])
  (;SZ[19]C[Kill it.]AB[ac:ec][ea][eb]AW[ab:db][da]MA[bb];B[ba]C[Right])
  (;SZ[19]AW[oq:sq][or][os]AB[pr:sr][ps];B[rs])`;

/** Black throws its first moves away on the edge. */
export const SHORT_MOVES = ';B[aa];W[ee];B[ia];W[cc];B[gg];W[cg];B[ai];W[gc]';
