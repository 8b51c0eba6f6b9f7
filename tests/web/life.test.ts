import assert from 'node:assert/strict';

import {FINISHED, savedGame, setUp} from './positions.ts';
import {scenario} from './scenario.ts';

const query = '?playouts=200#/life';

scenario('a group is unsettled, and then dead or alive by who takes its vital point', {query}, async visit => {
  const use = (tool: string) => visit.page.getByRole('radio', {name: tool}).check();
  await visit.pick('B2');
  await visit.says('#life-status', /depends on who plays first/);
  await visit.says('#readings',
    /Black to play (probably )?kills .* with B1.*White to play (probably )?makes .* live with B1/s);
  await visit.page.click('#readings button');
  assert.ok((await visit.points('.stone.black')).includes('B1'));
  for (const [color, words] of [['Black', /It is (probably )?dead/], ['White', /It is (probably )?alive/]] as const) {
    await use(color);
    await visit.pick('B1');
    await use('Ask');
    await visit.pick('B2');
    await visit.says('#life-status', words);
    await use('Remove');
    await visit.pick('B1');
  }
  await use('Ask');
  await visit.pick('G7');
  await visit.says('#life-status', /no stone at G7/);
});

scenario('the position comes from the game or from a problem, and a bad file leaves it',
  {query, storage: {'tobi/games/a': savedGame(FINISHED)}}, async visit => {
    await visit.pick('C5');
    await visit.says('#life-status', /It is (probably )?dead/);
    await visit.choose('life', 'problem.sgf', `(;${setUp(`
      . . . . .
      . . . . .
      X X X X .
      O O O X .
      . . O X .`)};B[ae])`);
    assert.equal((await visit.points('.stone')).length, 10);
    await visit.choose('life', 'bad.sgf', 'not a game');
    await visit.says('#life-status', /^bad\.sgf cannot be opened: \w/);
    assert.equal((await visit.points('.stone')).length, 10);
  });

scenario('a book opens at its first problem, and the marked group is read', {query}, async visit => {
  await visit.choose('life', 'book.sgf', `(;GM[1]C[Easy problems])(;SZ[9]
    (;AB[ag:eg][eh][ei]AW[ah:dh][di]MA[bh]PL[B])(;AB[aa]AW[ba]))`);
  assert.equal((await visit.points('.stone')).length, 12);
  await visit.says('#readings', /Black to play (probably )?kills White's group at B2 with B1/);
});

scenario('the solver counts as help in a game that goes on, and only there',
  {query, storage: {'tobi/games/a': savedGame('SZ[9];B[ee];W[cc]')}}, async visit => {
    const hadHelp = async () => (await visit.storage())['tobi/games/a']?.includes('TOBIA[1]');
    await visit.choose('life', 'problem.sgf', '(;SZ[9]AB[ag:eg][eh][ei]AW[ah:dh][di])');
    await visit.pick('B2');
    assert.equal(await hadHelp(), false);
    await visit.press('From my game');
    await visit.pick('C7');
    await visit.says('#life-status', /leaves your standing alone/);
    assert.equal(await hadHelp(), true);
  });
