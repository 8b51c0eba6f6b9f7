import {BOOK, FINISHED, FIVE_LOST, savedGame} from './positions.ts';
import type {Visit} from './visit.ts';

/** Visits every screen of a new profile, in its chief states. `game` is one to review. */
export async function tour(visit: Visit, look: (name: string) => Promise<void>,
                           game = savedGame(`RE[W+R]${FIVE_LOST}`)): Promise<void> {
  await visit.press('I can play');
  await look('welcome');
  await visit.press('I am new');
  await visit.select('Lesson', '9');
  await visit.pick('A1');
  await look('learn');

  await visit.go('Games');
  const games = ['W+R', 'B+R', 'B+R'].map((result, day) => [`games/2026-03-1${day}-120000-1000`,
    savedGame(`RE[${result}]SZ[9];B[ee];W[cc];B[a${'abc'[day]}];W[gg];B[ia];W[cg];B[gc];W[eg];B[ai];W[ce]`)
      .replace('20k', `${20 - 2 * day}k`)]);
  const files = Object.fromEntries([...games, ['games/2026-03-14-153000-1000', savedGame(FINISHED)]]) as object;
  await visit.choose('backup.json', JSON.stringify({format: 'tobi-backup', version: 1, files}));
  await look('games');
  await visit.press('Dismiss');
  await visit.press('Resume');
  await look('count');
  await visit.press('Explain the count');
  await look('count-explained');
  await visit.askForGame({'Board': '19', 'Black\'s handicap': '4'});
  await look('new-game');
  await visit.press('Start');
  await visit.press('Hint');
  await look('play');

  await visit.drop('easy.sgf', BOOK);
  await visit.pick('A19');
  await look('practise');
  await visit.press('Find problems in my last game');
  await visit.drop('game.sgf', game);
  await look('review');
  await visit.press('End');
  await visit.press('Previous mistake');
  await look('mistake');
  await visit.drop('easy.sgf', BOOK);
  await look('life-and-death');
  await visit.go('Progress');
  await look('progress');
}
