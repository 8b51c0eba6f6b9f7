import assert from 'node:assert/strict';

import {savedGame} from './positions.ts';
import {scenario} from './scenario.ts';
import {Visit} from './visit.ts';

const WON = savedGame('SZ[9]RE[B+R];B[ee]');

const DAMAGED = {
  'tobi/games/1': WON,
  'tobi/games/2': WON.replace('TOBIV[1]', 'TOBIV[2]'),
  'tobi/games/3': '(;GM[1]TOBIV[1]B[',
  'tobi/player': '{"format": "tobi-player", "version": 1, "stand',
  'another page': 'its own',
};

scenario('damaged storage is reported and left as it is, and the rest goes on',
  {storage: {...DAMAGED, 'tobi/bookmark': '{"version": 1, "game": 5}'}}, async visit => {
    for (const words of [/game 2 cannot be read: its format version is 2/, /game 3 cannot be read/,
      /record cannot be read: it stops being JSON/, /which game you played last/]) {
      await visit.says('#notices', words);
    }
    await visit.pick('E5');
    await visit.press('Resign');
    const stored = await visit.storage();
    assert.deepEqual({...stored, ...DAMAGED}, stored);
    await visit.go('games');
    await visit.says('#record', /won 1 of 2 games/);
    assert.equal(await visit.download('Save'), DAMAGED['tobi/player']);
    await visit.press('Delete');
    const record = JSON.parse((await visit.storage())['tobi/player'] ?? '') as {version: number; games: unknown[]};
    assert.deepEqual([record.version, record.games.length], [1, 2]);
  });

scenario('full storage is reported, keeps what it had, and is written once there is room', {}, async visit => {
  await visit.pick('E5');
  const before = await visit.storage();
  await visit.page.evaluate(() => {
    for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch { /* A smaller piece may fit. */ }
    }
  });
  await visit.press('Pass');
  await visit.says('#notices', /storage is full/);
  assert.deepEqual({...await visit.storage(), filler: ''}, {...before, filler: ''});
  assert.match(await visit.download('Save SGF'), /B\[ee\].*B\[\]/s);
  await visit.page.evaluate(() => localStorage.removeItem('filler'));
  await visit.press('Resign');
  assert.equal(await visit.text('#notices'), '');
  await visit.reload();
  assert.equal(await visit.phase(), 'over');
});

scenario('without any storage, the page says so and plays', {opens: false}, async visit => {
  await visit.page.addInitScript(() => Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('denied', 'SecurityError'); },
  }));
  await visit.open();
  await visit.pick('E5');
  await visit.says('#notices', /keeps nothing for this page/);
  await visit.go('games');
  await visit.says('#game-list', /Unfinished/);
});

scenario('two tabs that go on with one game keep both versions', {}, async visit => {
  await visit.pick('E5');
  const other = new Visit(await visit.page.context().newPage(), visit.address);
  await other.open();
  await other.press('Resign');
  await visit.press('Pass');
  await visit.says('#notices', /another tab/);
  await visit.go('games');
  await visit.says('#game-list', /Unfinished.*Tobi wins/s);
});

scenario('an earlier game can be resumed, and one can be deleted', {}, async visit => {
  await visit.pick('C3');
  await visit.newGame({size: '13'});
  await visit.go('games');
  await visit.page.getByRole('button', {name: 'Resume'}).click();
  await visit.page.waitForSelector('#play');
  await visit.settle();
  assert.deepEqual(await visit.points('.stone.black'), ['C3']);
  await visit.go('games');
  await visit.press('Delete');
  assert.deepEqual(Object.keys(await visit.storage()), ['tobi/bookmark']);
});

scenario('what someone has added to a stored game or record outlives the next move', {storage: {
  'tobi/games/a': savedGame('SZ[9]EV[Club night];B[ee]C[My plan];W[cc]'),
  'tobi/player': '{"format": "tobi-player", "version": 1, "standings": [], "games": [], "club": "Leiden"}',
}}, async visit => {
  await visit.pick('G3');
  await visit.press('Resign');
  const stored = await visit.storage();
  assert.match(stored['tobi/games/a'] ?? '', /EV\[Club night\].*C\[My plan\].*B\[gg\]/s);
  assert.match(stored['tobi/player'] ?? '', /"file": "a".*"club": "Leiden"/s);
});
