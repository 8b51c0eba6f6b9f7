import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

import {PROGRAM} from './native.ts';
import {FINISHED, oldGames, savedGame} from './positions.ts';
import {scenario} from './scenario.ts';
import {Visit} from './visit.ts';

const query = '?playouts=4#/play';
const WON = savedGame('SZ[9]RE[B+R];B[ee]');

const VERSION_1 = {
  ...oldGames(savedGame(FINISHED), savedGame('SZ[9]EV[Club night];B[ee]C[My plan];W[cc]'), WON),
  'tobi/player': `{"format": "tobi-player", "version": 1, "club": "Leiden",
    "standings": [{"size": 9, "rank": "12k", "handicap": 0, "streak": 3}], "games": [
    {"size": 9, "rank": "20k", "handicap": 0, "outcome": 1, "file": "2026-03-12-120000-1000"}]}`,
};
const BOOKMARK = '{"version": 1, "game": "2026-03-10-120000-1000", "corrections": ["E5"]}';

scenario('what version 1 has stored opens whole', {
  query: '?playouts=4',
  oldStorage: {...VERSION_1, 'tobi/bookmark': BOOKMARK, 'another page': 'its own'},
  inFirefoxToo: true,
}, async visit => {
  await visit.reload();
  assert.equal((await visit.points('.stone.dead')).length, 10);
  assert.deepEqual(await visit.page.evaluate(() => ({...localStorage})), {'another page': 'its own'});
  const stored = await visit.storage();
  for (const [key, text] of Object.entries(VERSION_1).slice(1)) assert.equal(stored[key.slice('tobi/'.length)], text);
  await visit.go('Progress');
  await visit.says(/won 1 of 1 game.*Tobi at 12k, even\. You have won 3 in a row/s, '#record');

  await visit.go('Games');
  await visit.press('Resume');
  await visit.pick('G3');
  await visit.press('Resign');
  const later = await visit.storage();
  assert.match(later['games/2026-03-11-120000-1000'] ?? '', /EV\[Club night\].*C\[My plan\].*B\[gg\]/s);
  assert.match(later['player'] ?? '', /"club": "Leiden"/);
});

scenario('a count that version 1 had accepted with corrections gets into its game', {query, oldStorage: {
  ...oldGames(savedGame(`RE[W+42.5]${FINISHED}`)),
  'tobi/bookmark': BOOKMARK.replace('E5', 'C5'),
}}, async visit => {
  assert.deepEqual(await visit.points('.stone.dead'), []);
  assert.match((await visit.storage())['games/2026-03-10-120000-1000'] ?? '', /TW\[/);
});

const DAMAGED = {
  'games/1': WON,
  'games/2': WON.replace('TOBIV[1]', 'TOBIV[2]'),
  'games/3': '(;GM[1]TOBIV[1]B[',
  'player': '{"format": "tobi-player", "version": 1, "stand',
};

scenario('damaged storage is reported and left as it is, and the rest goes on', {query, oldStorage: {
  ...Object.fromEntries(Object.entries(DAMAGED).map(([name, text]) => [`tobi/${name}`, text])),
  'tobi/bookmark': '{"version": 1, "game": 5}',
}}, async visit => {
  for (const words of [/game 2 cannot be read: its format version is 2/, /game 3 cannot be read/,
    /record cannot be read: it stops being JSON/, /which game you played last/]) {
    await visit.says(words, '#notices');
  }
  await visit.pick('E5');
  await visit.press('Resign');
  const stored = await visit.storage();
  assert.deepEqual({...stored, ...DAMAGED}, stored);
  await visit.go('Games');
  assert.equal(await visit.download('Save'), DAMAGED.player);
  await visit.press('Delete');
  const record = JSON.parse((await visit.storage())['player'] ?? '') as {version: number; games: unknown[]};
  assert.deepEqual([record.version, record.games.length], [1, 2]);
});

scenario('full storage is reported, keeps what it had, and is written once there is room', {query}, async visit => {
  await visit.pick('E5');
  const before = await visit.storage();
  const put = await visit.page.evaluateHandle(() => {
    const original = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype).put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    return original;
  });
  await visit.press('Pass');
  await visit.says(/storage is full/, '#notices');
  assert.deepEqual(await visit.storage(), before);
  assert.match(await visit.download('Save SGF'), /B\[ee\].*B\[\]/s);
  await put.evaluate(original => void Object.defineProperty(IDBObjectStore.prototype, 'put', original));
  await visit.press('Resign');
  assert.equal(await visit.text('#notices'), '');
  await visit.reload();
  assert.equal(await visit.phase(), 'over');
});

scenario('without any storage, the page says so and plays', {query, opens: false}, async visit => {
  await visit.page.addInitScript(() => ['localStorage', 'indexedDB'].forEach(name =>
    Object.defineProperty(window, name, {get() { throw new DOMException('denied', 'SecurityError'); }})));
  await visit.open();
  await visit.pick('E5');
  await visit.says(/keeps nothing for this page/, '#notices');
  await visit.go('Games');
  await visit.says(/Unfinished/, '#game-list');
});

scenario('two tabs show one game, which counts once', {query, inFirefoxToo: true}, async visit => {
  await visit.pick('A1');
  const other = await visit.secondTab();
  await other.pick('J9');
  await visit.page.bringToFront();
  await visit.page.waitForSelector('.stone[data-point=J9]');
  await visit.press('Resign');
  await other.page.waitForSelector('[data-phase=over]', {state: 'attached'});
  await visit.go('Progress');
  await visit.says(/won 0 of 1 game/, '#record');
  assert.deepEqual(other.faults, []);
});

scenario('an earlier game is resumed for good, and a deleted one closes', {query, inFirefoxToo: true}, async visit => {
  await visit.pick('C3');
  await visit.newGame({Board: '13'});
  await visit.pick('K10');
  await visit.go('Games');
  await visit.says(/13×13, 2 moves, as Black.*9×9, 2 moves/s, '#game-list');
  await visit.page.getByRole('button', {name: 'Resume'}).last().click();
  await visit.page.waitForSelector('#play');
  await visit.reload();
  assert.deepEqual(await visit.points('.stone.black'), ['C3']);
  await visit.go('Games');
  await visit.page.getByRole('button', {name: 'Delete'}).last().click();
  await visit.settle();
  assert.match(visit.questions.at(-1) ?? '', /9×9, 2 moves/);
  await visit.go('Play');
  assert.deepEqual(await visit.points('.stone'), []);
  assert.equal(Object.keys(await visit.storage()).filter(name => name.startsWith('games/')).length, 1);
});

scenario('everything goes through the terminal and into another browser, in one file',
  {query: '?playouts=4#/study', oldStorage: VERSION_1}, async visit => {
    await visit.pick('G7');
    await visit.go('Practise');
    await visit.press('Show the answer');
    await visit.go('Games');
    const folder = mkdtempSync(join(tmpdir(), 'tobi-'));
    const fresh = await Visit.prepare(visit.page.context().browser() ?? assert.fail(), {query: '#/games'});
    try {
      const tobi = (...words: string[]) =>
        execFileSync(PROGRAM, words, {env: {...process.env, XDG_DATA_HOME: folder}, encoding: 'utf8', stdio: 'pipe'});
      writeFileSync(join(folder, 'backup.json'), await visit.download('Export everything'));
      assert.match(tobi('import', join(folder, 'backup.json')), /3 new games/);
      assert.match(tobi('history', '--playouts', '1'), /won 1 of 1 game/);
      await fresh.open();
      await fresh.choose('wrong.json', '{"format": "tobi-player", "version": 1}');
      await fresh.says(/wrong\.json cannot be imported: it is not a backup/, '#notices');
      await fresh.choose('backup.json', tobi('export', '-'));
      await fresh.says(/3 new games/, '#notices');
      const [sent, received] = [await visit.storage(), await fresh.storage()];
      const names = Object.keys(sent).filter(name => !name.startsWith('screen/'));
      assert.deepEqual(Object.keys(received), names);
      for (const name of names.filter(each => /^(page|practice)/.test(each))) assert.equal(received[name], sent[name]);
      await fresh.choose('backup.json', tobi('export', '-'));
      await fresh.says(/nothing new/, '#notices');
    } finally {
      await fresh.leave();
      rmSync(folder, {recursive: true});
    }
  });
