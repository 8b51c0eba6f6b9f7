import assert from 'node:assert/strict';

import {Native} from './native.ts';
import type {Visit} from './visit.ts';

export const SEEDED = '?seed=7&playouts=12#/play';

/**
 * Plays Black on a page that was opened with SEEDED, until the count or for `turns`. Each of Tobi's
 * answers must be the native program's. Returns their number, and the native count.
 */
export async function playMirroredGame(visit: Visit, size: number, rank: string, turns = Infinity):
  Promise<{answers: number; score: string}> {
  const person = new Native('--rank 8k --seed 3');
  const twin = new Native(`--rank ${rank} --seed 7 --playouts 12 --memory 64`);
  try {
    for (const engine of [person, twin]) await engine.send(`boardsize ${size}`);
    await visit.newGame({'Board': String(size), 'Tobi\'s rank': rank});
    let answers = 0;
    for (let lastAnswer = ''; answers < turns && await visit.phase() === 'player'; ++answers) {
      const move = await person.send('genmove black');
      await twin.send(`play black ${move}`);
      await (move === 'pass' ? visit.press('Pass') : visit.pick(move));
      if (move === 'pass' && lastAnswer === 'pass') break;
      lastAnswer = await twin.send('genmove white');
      const words = {pass: 'passes', resign: 'resigns'}[lastAnswer] ?? `plays ${lastAnswer}\\.`;
      await visit.says(new RegExp(`Tobi ${words}`));
      if (lastAnswer !== 'resign') await person.send(`play white ${lastAnswer}`);
    }
    for (const color of ['black', 'white']) {
      const stones = (await twin.send(`list_stones ${color}`)).match(/\S+/g) ?? [];
      assert.deepEqual(await visit.points(`.stone.${color}`), [...stones].sort());
    }
    return {answers, score: await visit.phase() === 'counting' ? await twin.send('final_score') : ''};
  } finally {
    person.end();
    twin.end();
  }
}
