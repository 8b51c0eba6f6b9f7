import assert from 'node:assert/strict';

import {filesOf} from '../../engine/web/tools/server.ts';
import {SEEDED, playMirroredGame} from './mirrored_game.ts';
import {gentlestRank, runNative} from './native.ts';
import {FINISHED, FIVE_LOST, oldGames, savedGame, setUp} from './positions.ts';
import {scenario} from './scenario.ts';
import {PHONE, SITE} from './visit.ts';

const query = '?playouts=12#/play';

let releaseEngine: () => void;
const engineReleased = new Promise<void>(resolve => releaseEngine = resolve);

scenario('a first click is played against the gentlest rank, even if it comes before the engine', {
  query,
  opens: false,
  host: (request, response) => void (request.url === '/tobi.wasm' ? engineReleased : Promise.resolve())
    .then(() => filesOf(SITE)(request, response)),
}, async visit => {
  await visit.page.goto(visit.address);
  await visit.page.mouse.click(...await visit.centre('E5'));
  releaseEngine();
  await visit.settle();
  assert.deepEqual(await visit.points('.stone.black'), ['E5']);
  assert.equal((await visit.points('.stone.white')).length, 1);
  await visit.says(new RegExp(`^9×9 against Tobi at ${gentlestRank()}, even`), '#terms');
});

scenario('a whole game has the native moves and count, and is recorded, saved and plotted',
  {query: SEEDED}, async visit => {
    const {score} = await playMirroredGame(visit, 9, '10k');
    await visit.press('Accept the count');
    const [winner, margin] = score.split('+');
    await visit.says(new RegExp(`${winner === 'B' ? 'You win: Black' : 'Tobi wins: White'} by ${margin}`));
    const counted = JSON.parse(runNative(['score', '--json', '-'], await visit.download('Save SGF'))) as
      {games: {result: string; recorded_result: string}[]};
    assert.deepEqual(counted.games.map(game => [game.result, game.recorded_result]), [[score, score]]);
    await visit.reload();
    assert.equal(await visit.phase(), 'over');
    await visit.go('Progress');
    await visit.says(/of 1 game\..*9×9\s+Next game: Tobi at 10k, even\. You have (won|lost) 1 in a row/s, '#record');
    assert.equal(await visit.page.locator('.plot circle').count(), 2);
  });

scenario('a whole game at full strength has the native moves', {query: SEEDED}, async visit => {
  assert.ok((await playMirroredGame(visit, 7, 'max')).answers > 5);
  assert.notEqual(await visit.phase(), 'player');
});

scenario('a game survives a reload, and moves can be hinted, scored and undone',
  {query: SEEDED, inFirefoxToo: true}, async visit => {
    await visit.newGame({'Board': '13', 'Black\'s handicap': '3', 'Rules': 'chinese'});
    const start = await visit.points('.stone');
    assert.deepEqual(await visit.points('.stone.black'), ['D4', 'K10', 'K4']);
    assert.equal(start.length, 4);
    await visit.reload();
    assert.deepEqual(await visit.points('.stone'), start);
    await visit.press('Hint');
    await visit.pick(/Hint: (\w+)\. It \w+/.exec(await visit.text())?.[1] ?? assert.fail('no hint with a reason'));
    const stones = await visit.points('.stone');
    assert.equal(stones.length, 6);
    await visit.press('Score');
    await visit.reload();
    await visit.says(/Tobi expects Black by/);
    assert.deepEqual(await visit.points('.stone'), stones);
    await visit.says(/13×13 .* with 3 stones for you\. Chinese rules, komi 0\.5/, '#terms');
    await visit.press('Undo');
    await visit.press('Undo');
    await visit.says(/no move to take back/);
    assert.deepEqual(await visit.points('.stone'), start);
    await visit.press('Resign');
    await visit.says(/leaves your standing alone/);
    assert.ok(await visit.page.evaluate(() => document.activeElement?.matches('.controls button')));
  });

scenario('Tobi moves after a reload that came while it was thinking',
  {query, oldStorage: oldGames(savedGame('SZ[9];B[ee]'))}, async visit => {
    assert.equal((await visit.points('.stone.white')).length, 1);
  });

scenario('Tobi\'s pass is still told after a reload',
  {query, oldStorage: oldGames(savedGame('SZ[9];B[ee];W[]'))}, visit => visit.says(/Tobi passes/));

scenario('a pick while Tobi thinks is answered in words', {query: '?seconds=60#/play'}, async visit => {
  await visit.askForGame({'Tobi\'s rank': 'max', 'Your colour': 'white'});
  await visit.page.getByRole('button', {name: 'Start'}).click();
  await visit.page.getByText('Tobi is thinking').waitFor();
  await visit.page.mouse.click(...await visit.centre('E5'));
  await visit.says(/One moment/);
});

const KO = savedGame(setUp(`
  . O . . .
  O . . . .
  . X O . .
  X . X O .
  . X O . .`) + ';B[ea];W[bd]');

scenario('illegal moves are explained, and change nothing', {query, oldStorage: oldGames(KO)}, async visit => {
  const stones = await visit.points('.stone');
  for (const [point, words] of [['B5', /B5 is occupied/], ['A5', /A5 would be suicide/],
    ['C2', /C2 would take the ko back/]] as const) {
    await visit.pick(point);
    await visit.says(words);
    assert.deepEqual(await visit.points('.stone'), stones);
  }
});

scenario('the coach says why a move is bad, and lets it be played all the same',
  {query, oldStorage: oldGames(savedGame(FIVE_LOST.split(';')[0] ?? ''))}, async visit => {
    await visit.toggle('Coach');
    await visit.pick('A1');
    await visit.says(/Coach: A1 loses about \d+ points\. Your five stones at C5 had one liberty left/);
    await visit.press('Think again');
    assert.ok(!(await visit.points('.stone')).includes('A1'));
    await visit.pick('A1');
    await visit.press('Play it anyway');
    assert.ok((await visit.points('.stone')).includes('A1'));
  });

scenario('the count is explained, and its corrections are stored in the game',
  {query, oldStorage: oldGames(savedGame('SZ[9];B[ee];W[cc]'), savedGame(FINISHED))}, async visit => {
    assert.deepEqual(await visit.points('.stone.dead'), ['C5']);
    assert.deepEqual(await visit.page.locator('.side-count.white .ten').allInnerTexts(), ['10', '20', '30', '35']);
    await visit.press('Explain the count');
    await visit.says(/dead stones are taken off: here 1 stone\. Stones are dead if they are shut in/);
    for (let step = 1; step < 5; ++step) await visit.press('Next');
    await visit.says(/White has 36 of territory \+ 6\.5 komi = 42\.5\.\s+The result: White by 18\.5/);
    await visit.press('Close');
    await visit.pick('E5');
    const lead = /Black by [\d.]+\d/.exec(await visit.text())?.[0] ?? assert.fail('no lead');
    for (const row of ['last', 'first'] as const) {
      await visit.go('Games');
      await visit.page.getByRole('button', {name: 'Resume'})[row]().click();
      await visit.page.waitForSelector('#play');
      await visit.reload();
    }
    assert.equal((await visit.points('.stone.dead')).length, 10);
    assert.doesNotMatch(await visit.text('#count'), /: -\d|no room/);
    await visit.press('Accept the count');
    const sgf = await visit.download('Save SGF');
    assert.match(sgf, /TB\[.*TW\[/s);
    assert.ok(runNative(['score', '-'], sgf).includes(`: B+${lead.slice('Black by '.length)}`));
  });

scenario('a second tap on Pass does not end the game',
  {query, device: PHONE, oldStorage: oldGames(savedGame(FINISHED.replace(';B[];W[]', ';W[]')))}, async visit => {
    const box = await visit.page.getByRole('button', {name: 'Pass'}).boundingBox() ?? assert.fail('no button');
    for (let tap = 0; tap < 2; ++tap) {
      await visit.page.touchscreen.tap(box.x + box.width - 2, box.y + box.height / 2);
      await visit.settle();
    }
    assert.equal(await visit.phase(), 'counting');
    await visit.press('Back');
    await visit.press('Play on');
    assert.equal(await visit.phase(), 'player');
    assert.deepEqual(await visit.points('.territory'), []);
  });

scenario('an area count has the stones in it, and under Tromp-Taylor rules none is dead',
  {query, oldStorage: oldGames(savedGame(FINISHED, 'Tromp-Taylor'))}, async visit => {
    await visit.says(/White: 52\.5\s+36 points of territory and 10 stones/, '.side-count.white');
    await visit.pick('C5');
    await visit.says(/every stone counts/);
  });

scenario('four losses bring a handicap; other terms leave the standing, unless they are made it',
  {query}, async visit => {
    for (let game = 0; game < 4; ++game) {
      if (game > 0) await visit.newGame();
      await visit.press('Resign');
      assert.doesNotMatch(await visit.text(), /not on the terms/);
    }
    await visit.says(/Next game: Tobi at 30k, with the first move for you/);
    const terms = {'Tobi\'s rank': '12k', 'Black\'s handicap': '0', 'Your colour': 'black'};
    await visit.newGame(terms);
    await visit.press('Resign');
    await visit.says(/not on the terms of your standing/);
    await visit.askForGame(terms);
    await visit.toggle('Make these terms my standing');
    await visit.press('Start');
    await visit.press('Resign');
    await visit.says(/Next game: Tobi at 12k, even\. You have lost 1/);
  });

scenario('the dialog keeps its choices when the board changes, and Back closes it',
  {query, inFirefoxToo: true}, async visit => {
    await visit.askForGame({'Tobi\'s rank': '7k', 'Your colour': 'white', 'Board': '13'});
    assert.deepEqual(await visit.page.locator('dialog select').evaluateAll(
      all => all.map(select => (select as HTMLSelectElement).value)), ['13', '7k', '0', 'white', 'japanese']);
    await visit.back();
    assert.equal(await visit.page.locator('dialog').count(), 0);
    await visit.askForGame();
    await visit.press('Cancel');
    assert.equal(await visit.page.evaluate(() => document.activeElement?.textContent), 'New game');
  });

scenario('nigiri gives Black for a right call', {query}, async visit => {
  await visit.page.evaluate(() => Math.random = () => 0);
  await visit.askForGame();
  await visit.press('Odd');
  await visit.says(/held 7 stones, so you take Black/);
  await visit.askForGame();
  await visit.press('Even');
  await visit.says(/held 7 stones, so you take White\.\s+Tobi plays/);
});

scenario('the keyboard plays one move after another', {query, inFirefoxToo: true}, async visit => {
  for (let tabs = 0; !await visit.page.locator('.tobi-board:focus').count(); ++tabs) {
    assert.ok(tabs < 20);
    await visit.page.keyboard.press('Tab');
  }
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await visit.page.keyboard.press(key);
  await visit.settle();
  assert.deepEqual(await visit.points('.stone.black'), ['E6']);
  const key = (await visit.points('.stone.white')).includes('D6') ? 'ArrowRight' : 'ArrowLeft';
  for (const each of [key, 'Enter']) await visit.page.keyboard.press(each);
  await visit.settle();
  assert.equal((await visit.points('.stone.black')).length, 2);
});

scenario('a finger plays with one tap on 9x9, and is told that it aims first on 19x19',
  {query, device: PHONE}, async visit => {
    await visit.tap('C3');
    assert.deepEqual(await visit.points('.stone.black'), ['C3']);
    await visit.newGame({Board: '19'});
    await visit.tap('Q16');
    assert.deepEqual(await visit.points('.stone'), []);
    await visit.says(/Tap Q16 again/, '.tobi-aiming');
    await visit.tap('Q16');
    assert.deepEqual(await visit.points('.stone.black'), ['Q16']);
  });

scenario('a stone makes a sound, unless that is switched off', {query}, async visit => {
  await visit.page.evaluate(() => {
    OscillatorNode.prototype.start = () => void (document.body.dataset.sounds += 'x');
    OscillatorNode.prototype.stop = () => undefined;
    document.body.dataset.sounds = '';
  });
  await visit.pick('A1');
  await visit.toggle('Sound');
  await visit.press('Undo');
  await visit.pick('A1');
  assert.equal(await visit.page.getAttribute('body', 'data-sounds'), 'xx');
});
