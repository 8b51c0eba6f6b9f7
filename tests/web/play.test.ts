import assert from 'node:assert/strict';

import {SEEDED, playMirroredGame} from './mirrored_game.ts';
import {gentlestRank, runNative} from './native.ts';
import {FINISHED, savedGame, setUp} from './positions.ts';
import {scenario} from './scenario.ts';
import {PHONE} from './visit.ts';

scenario('a first click starts a game against the gentlest rank, even before the engine is there',
  {opens: false}, async visit => {
    const download = new Promise<() => Promise<void>>(hold =>
      void visit.page.route('**/tobi.wasm', route => hold(() => route.continue())));
    await visit.page.goto(visit.address);
    await visit.page.mouse.click(...await visit.centre('E5'));
    await (await download)();
    await visit.settle();
    assert.deepEqual(await visit.points('.stone.black'), ['E5']);
    assert.equal((await visit.points('.stone.white')).length, 1);
    await visit.says('#terms', new RegExp(`^9×9 against Tobi at ${gentlestRank()}, even`));
  });

scenario('a whole game has the native moves and count, and is recorded, saved and reviewed',
  {query: SEEDED}, async visit => {
    const {score} = await playMirroredGame(visit, 9, '10k');
    await visit.press('Accept the count');
    const [winner, margin] = score.split('+');
    const verdict = winner === 'B' ? 'You win: Black' : 'Tobi wins: White';
    await visit.says('#play-status', new RegExp(`${verdict} by ${margin}`));
    const counted = JSON.parse(runNative(['score', '--json', '-'], await visit.download('Save SGF'))) as
      {games: {result: string; recorded_result: string}[]};
    assert.deepEqual(counted.games.map(game => [game.result, game.recorded_result]), [[score, score]]);
    await visit.reload();
    assert.equal(await visit.phase(), 'over');
    await visit.go('games');
    await visit.says('#record', /of 1 game\.\s+9×9\. Next game: Tobi at 10k, even\. You have (won|lost) 1 in a row/);
    await visit.page.goto(`${visit.address.split('?')[0]}?playouts=1`);
    await visit.settle();
    await visit.press('Review');
    await visit.says('.tobi-viewer h1', /player.*Tobi/);
  });

scenario('a whole game at full strength has the native moves', {query: SEEDED}, async visit => {
  assert.ok((await playMirroredGame(visit, 7, 'max')).answers > 5);
  assert.notEqual(await visit.phase(), 'player');
});

scenario('a game survives a reload, and moves can still be hinted and undone', {query: SEEDED}, async visit => {
  await visit.newGame({size: '13', handicap: '3', rules: 'chinese'});
  const start = await visit.points('.stone');
  assert.deepEqual(await visit.points('.stone.black'), ['D4', 'K10', 'K4']);
  assert.equal(start.length, 4);
  await visit.press('Hint');
  const [hint = ''] = await visit.points('.mark.good');
  await visit.pick(hint);
  const stones = await visit.points('.stone');
  assert.equal(stones.length, 6);
  await visit.reload();
  assert.deepEqual(await visit.points('.stone'), stones);
  await visit.says('#terms', /13×13 .* with 3 stones for you\. Chinese rules, komi 0\.5/);
  await visit.press('Undo');
  assert.deepEqual(await visit.points('.stone'), start);
  await visit.press('Undo');
  await visit.says('#play-status', /no move to take back/);
  assert.deepEqual(await visit.points('.stone'), start);
  await visit.press('Resign');
  await visit.says('#play-status', /leaves your standing alone\. Next game: Tobi at \w+, even\.$/);
});

scenario('Tobi moves after a reload that came while it was thinking',
  {storage: {'tobi/games/a': savedGame('SZ[9];B[ee]')}}, async visit => {
    assert.equal((await visit.points('.stone.white')).length, 1);
  });

const KO = savedGame(setUp(`
  . O . . .
  O . . . .
  . X O . .
  X . X O .
  . X O . .`) + ';B[ea];W[bd]');

scenario('illegal moves are explained, and change nothing', {storage: {'tobi/games/a': KO}}, async visit => {
  const stones = await visit.points('.stone');
  for (const [point, words] of [['B5', /B5 is occupied/], ['A5', /A5 would be suicide/],
    ['C2', /C2 would take the ko back/]] as const) {
    await visit.pick(point);
    await visit.says('#play-status', words);
    assert.deepEqual(await visit.points('.stone'), stones);
  }
});

scenario('the count is shown in tens, and dead stones can be corrected',
  {storage: {'tobi/games/a': savedGame(FINISHED)}}, async visit => {
    assert.deepEqual(await visit.points('.stone.dead'), ['C5']);
    assert.deepEqual(await visit.page.locator('.side-count.white .ten').allInnerTexts(), ['10', '20', '30', '35']);
    await visit.says('.side-count.white', /White: 41\.5\s+36 points of territory\s+less 1 prisoner/);
    await visit.says('#play-status', /White by 18\.5/);
    await visit.pick('E5');
    await visit.reload();
    assert.equal((await visit.points('.stone.dead')).length, 10);
    await visit.says('#play-status', /Black by/);
    await visit.pick('E1');
    await visit.says('#play-status', /White by 18\.5/);
    await visit.press('Play on');
    assert.equal(await visit.phase(), 'player');
    assert.deepEqual(await visit.points('.territory'), []);
  });

scenario('an area count has the stones in it, and under Tromp-Taylor rules none is dead',
  {storage: {'tobi/games/a': savedGame(FINISHED, 'Tromp-Taylor')}}, async visit => {
    await visit.says('.side-count.white', /White: 52\.5\s+36 points of territory and 10 stones/);
    await visit.pick('C5');
    await visit.says('#play-status', /every stone counts/);
  });

scenario('four losses bring the next game a handicap', {}, async visit => {
  for (let game = 0; game < 4; ++game) {
    if (game > 0) await visit.newGame({});
    await visit.press('Resign');
    await visit.says('#play-status', /Tobi wins: White by resignation/);
  }
  await visit.reload();
  await visit.askForGame();
  await visit.says('#standing', /with the first move for you/);
  await visit.press('Start');
  await visit.says('#terms', /with the first move for you.*komi 0\.5/);
  await visit.go('games');
  assert.equal((await visit.download('Save all as SGF')).match(/RE\[W\+R\]/g)?.length, 4);
});

scenario('nigiri gives Black for a right call', {}, async visit => {
  await visit.page.evaluate(() => Math.random = () => 0);
  await visit.askForGame();
  await visit.press('Odd');
  await visit.says('#play-status', /held 7 stones, so you take Black/);
  assert.deepEqual(await visit.points('.stone'), []);
  await visit.askForGame();
  await visit.press('Even');
  await visit.says('#play-status', /held 7 stones, so you take White\. Tobi plays/);
});

scenario('the keyboard plays one move after another', {}, async visit => {
  while (!await visit.page.locator('.tobi-board:focus').count()) await visit.page.keyboard.press('Tab');
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await visit.page.keyboard.press(key);
  await visit.settle();
  assert.deepEqual(await visit.points('.stone.black'), ['E6']);
  const key = (await visit.points('.stone.white')).includes('D6') ? 'ArrowRight' : 'ArrowLeft';
  for (const each of [key, 'Enter']) await visit.page.keyboard.press(each);
  await visit.settle();
  assert.equal((await visit.points('.stone.black')).length, 2);
});

scenario('a finger plays with one tap on 9x9, and aims first on 19x19', {device: PHONE}, async visit => {
  await visit.tap('C3');
  assert.deepEqual(await visit.points('.stone.black'), ['C3']);
  await visit.newGame({size: '19'});
  await visit.tap('Q16');
  assert.deepEqual(await visit.points('.stone'), []);
  await visit.tap('Q16');
  assert.deepEqual(await visit.points('.stone.black'), ['Q16']);
});
