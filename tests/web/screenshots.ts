// screenshots.ts FOLDER: every screen, at both widths and in both colour schemes.

import {join} from 'node:path';

import {Native} from './native.ts';
import {savedGame} from './positions.ts';
import {DESKTOP, PHONE, Visit, startHost} from './visit.ts';

/** The moves of a game between two ranks, as SGF's nodes. */
async function selfPlay(size: number, length: number): Promise<string> {
  const engine = new Native('--rank 9k --seed 5');
  await engine.send(`boardsize ${size}`);
  for (let number = 0, passes = 0; number < length && passes < 2; ++number) {
    passes = await engine.send(`genmove ${number % 2 ? 'white' : 'black'}`) === 'pass' ? passes + 1 : 0;
  }
  const moves = (await engine.send('printsgf')).match(/;[BW]\[\w*\]/g) ?? [];
  engine.end();
  return `SZ[${size}]${moves.join('')}`;
}

async function tour(visit: Visit, shoot: (name: string) => Promise<void>, games: string[]): Promise<void> {
  const resume = async (sgf: string, name: string) => {
    await visit.page.evaluate(([key = '', text = '']) => {
      localStorage.removeItem('tobi/bookmark');
      localStorage.setItem(key, text);
    }, [`tobi/games/2026-03-${name}`, savedGame(sgf)]);
    await visit.reload();
  };
  const [large = '', finished = ''] = games;
  await visit.open();
  await shoot('first');
  await visit.askForGame();
  await shoot('new-game');
  await resume(large, '13-091500-1');
  await visit.press('Hint');
  await shoot('play');
  await resume(finished, '14-153000-1');
  await shoot('count');
  await visit.press('Accept the count');
  await shoot('result');
  await visit.go('review');
  await visit.choose('review', 'notes.txt', 'Not a game');
  await shoot('bad-file');
  await visit.page.click('#review-own');
  await visit.page.waitForSelector('#review-progress:not([value="0"])');
  await shoot('progress');
  await visit.settle();
  await visit.page.keyboard.press('n');
  await shoot('review');
  await visit.go('life');
  await visit.pick((await visit.points('.stone.white'))[0] ?? '');
  await shoot('life');
  await visit.page.evaluate(() => localStorage.setItem('tobi/games/2026-03-12-080000-1', '(;'));
  await visit.go('games');
  await shoot('games');
}

async function main(folder: string): Promise<void> {
  const games = [await selfPlay(19, 70), await selfPlay(9, 200)];
  const host = await startHost();
  try {
    for (const [width, device] of Object.entries({desktop: DESKTOP, phone: PHONE})) {
      const visit = await Visit.prepare(host, {device, query: '?seed=1&playouts=12'});
      await tour(visit, async name => {
        for (const colorScheme of ['dark', 'light'] as const) {
          await visit.page.emulateMedia({colorScheme});
          await visit.page.screenshot({path: join(folder, `${name}-${width}-${colorScheme}.png`), fullPage: true});
        }
      }, games);
    }
  } finally {
    await host.close();
  }
  console.log(`The screenshots are in ${folder}`);
}

void main(process.argv[2] ?? '.');
