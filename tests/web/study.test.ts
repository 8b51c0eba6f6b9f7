import assert from 'node:assert/strict';

import {BOOK, oldGames, savedGame} from './positions.ts';
import {scenario} from './scenario.ts';

const query = '?playouts=100#/study';

scenario('a group\'s fate comes with lines that can be stepped through, and follows the set-up',
  {query, inFirefoxToo: true}, async visit => {
    await visit.select('A pick will', 'ask');
    await visit.pick('B2');
    await visit.says(/depends on who plays first.*Black to play (probably )?kills .* with B1.*live with B1/s);
    await visit.press('Show White\'s line');
    assert.ok((await visit.points('.stone.white')).includes('B1'));
    await visit.press('Start');
    await visit.reload();
    await visit.says(/depends on who plays first/);
    await visit.select('A pick will', 'black');
    await visit.pick('B1');
    await visit.select('A pick will', 'ask');
    await visit.pick('B2');
    await visit.says(/It is (probably )?dead/);
    await visit.pick('G7');
    await visit.says(/no stone at G7/);
    await visit.press('Undo');
    assert.ok(!(await visit.points('.stone')).includes('B1'));
  });

scenario('variations, comments and a new board lose nothing', {query, inFirefoxToo: true}, async visit => {
  await visit.press('New 9×9');
  await visit.pick('E5');
  await visit.says(/Tobi answers E5 with \w+, and expects/);
  assert.equal((await visit.points('.stone.white')).length, 1);
  await visit.toggle('Tobi answers');
  await visit.press('Start');
  for (const point of ['A1', 'A2', 'J9', 'B1']) await visit.pick(point);
  assert.deepEqual(await visit.points('.stone.black'), ['J9']);
  await visit.page.getByRole('textbox', {name: 'Comment'}).pressSequentially('Taken] \\ <b>');
  await visit.press('Back');
  assert.deepEqual(await visit.points('.stone.black'), ['A1', 'J9']);
  await visit.page.locator('.tree circle.black').first().click();
  await visit.settle();
  assert.deepEqual(await visit.points('.stone'), ['E5']);
  await visit.press('Next variation');
  await visit.press('End');

  await visit.press('New 13×13');
  await visit.go('Games');
  await visit.page.getByRole('button', {name: 'Open'}).last().click();
  await visit.page.waitForSelector('#study');
  await visit.settle();
  for (const key of ['ArrowRight', 'v', 'End']) await visit.page.keyboard.press(key);
  await visit.reload();
  assert.equal(await visit.page.inputValue('textarea'), 'Taken] \\ <b>');
});

scenario('the best moves deepen while one waits, and territory shows', {query: '#/study'}, async visit => {
  await visit.toggle('Best moves');
  const visits = async () => Number(/After (\d+)/.exec(await visit.text('#candidates'))?.[1]);
  const first = await visits();
  await visit.page.getByText(`After ${first} visits`).waitFor({state: 'detached'});
  assert.ok(await visits() > first);
  assert.equal((await visit.points('.mark.good')).length, 1);
  await visit.says(/^\w+: ((Black|White) by|a close game)/, '#candidates');
  await visit.toggle('Territory');
  assert.ok((await visit.points('.territory')).length > 0);
});

scenario('a pasted book shows each problem in turn, and reads the marked group', {query}, async visit => {
  await visit.press('Paste SGF');
  await visit.page.getByRole('textbox', {name: 'SGF'}).fill(BOOK);
  await visit.press('Open');
  await visit.says(/Black to play (probably )?kills White's group at B18 with B19/);
  assert.ok(await visit.page.locator('.coordinate').count() < 14);
  await visit.press('Next problem');
  await visit.says(/Black to play/);
  await visit.says(/Problem 2 of 2/, '#source');
  await visit.press('Forward');
  assert.ok((await visit.points('.stone.black')).includes('S1'));
});

scenario('studying a game that goes on counts as help, and says when the game has moved on',
  {query: '?playouts=4#/play', oldStorage: oldGames(savedGame('SZ[9];B[ee];W[cc]'))}, async visit => {
    await visit.press('Study');
    await visit.says(/leaves your standing alone/);
    assert.match((await visit.storage())['games/2026-03-10-120000-1000'] ?? '', /TOBIA\[1\]/);
    await visit.go('Play');
    await visit.pick('G3');
    await visit.go('Study');
    await visit.says(/as it stood earlier/, '#source');
    await visit.press('Show it as it is now');
    assert.equal((await visit.points('.stone')).length, 4);
  });

scenario('a seki is left as it stands, with no line that would spoil it', {query}, async visit => {
  await visit.drop('seki.sgf', '(;SZ[9]PL[B]AB[ag:gg][gh][gi][bi:di]AW[ah:fh][fi]MA[bh])');
  await visit.says(/Black to play.*seki as it stands.*White to play.*seki as it stands/s);
  assert.doesNotMatch(await visit.text(), /Show \w+'s line/);
});
