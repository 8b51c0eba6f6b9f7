import assert from 'node:assert/strict';

import {BOOK, oldGames, savedGame, setUp} from './positions.ts';
import {scenario} from './scenario.ts';

const query = '?playouts=12#/practise';

scenario('a built-in problem refutes, hints and is solved, and a miss is remembered',
  {query, inFirefoxToo: true}, async visit => {
    await visit.select('Problems', 'life-and-death');
    assert.ok(await visit.page.locator('.coordinate').count() < 18);
    const stones = await visit.points('.stone');
    await visit.pick(stones[0] ?? '');
    await visit.says(/is occupied/);
    await visit.press('Hint');
    await visit.says(/it is about life and death/);
    await visit.reload();
    assert.deepEqual(await visit.points('.stone'), stones);
    await visit.press('Hint');
    // A small eye space has fewer than three points to offer.
    const offered = /look at ([^.]+)\./.exec(await visit.text())?.[1]?.match(/[A-T]\d+/g);
    assert.deepEqual(await visit.points('.mark.label'), offered?.sort());
    for (let turns = 0; !/Right!/.test(await visit.text()); ++turns) {
      assert.ok(turns < 30);
      const [move] = await visit.points('.mark.good');
      await (move ? visit.pick(move) : visit.press('Hint'));
    }
    await visit.says(/comes back tomorrow/);
    assert.match((await visit.storage())['practice'] ?? '', /"showings": 1/);
    await visit.press('Next');
    assert.notDeepEqual(await visit.points('.stone'), stones);
  });

scenario('a dropped book is set problem by problem, each cropped to its corner',
  {query: '?playouts=12#/play', inFirefoxToo: true}, async visit => {
    await visit.drop('easy.sgf', BOOK);
    await visit.says(/Black to play\.\s+Problem 1 of 2 in easy\.sgf\s+Kill it\./);
    assert.ok(await visit.page.locator('.coordinate').count() < 14);
    await visit.pick('A19');
    await visit.says(/That fails.*White's answer: B19/s);
    await visit.press('Try again');
    await visit.pick('B19');
    await visit.says(/Right!/);
    await visit.press('Next');
    await visit.reload();
    await visit.pick('S1');
    await visit.says(/Right!.*Problem 2 of 2/s);
    await visit.press('Next');
    await visit.says(/the last problem of easy\.sgf/);
  });

const MISSED_KILL = savedGame(`RE[W+R]${setUp(`
  . X . X O . O
  X X X X O O .
  . X . X O . O
  X X X X X O O
  X X X X X X O
  O O O O X X O
  . . . O X X O`)};B[];W[bg]`);

scenario('a reviewed game gives its mistakes to practice, and its habits to the progress',
  {query, oldStorage: oldGames(MISSED_KILL), inFirefoxToo: true}, async visit => {
    await visit.press('Find problems in my last game');
    await visit.says(/Move 1: Black pass/);
    await visit.go('Progress');
    await visit.says(/Life and death\s+\d+ points in 1 mistake/, '#habits');
    await visit.go('Practise');
    await visit.says(/Due today: 1 problem/, '#level');
    await visit.press('Next');
    await visit.says(/Find the best move\.\s+Move 1 of your game of 2026-03-10/);
    await visit.pick('B1');
    await visit.says(/Right! It kills/);
  });
