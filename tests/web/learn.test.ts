import assert from 'node:assert/strict';

import {scenario} from './scenario.ts';

const query = '?playouts=4';

scenario('a newcomer is led from the first stone to a coached game', {query, inFirefoxToo: true}, async visit => {
  await visit.press('I am new');
  await visit.says(/1\. Placing stones/);
  await visit.pick('C3');
  await visit.pick('B2');
  await visit.says(/That is done/);
  await visit.select('Lesson', '2');
  await visit.pick('E5');
  await visit.says(/takes your stone\. The board goes back/);
  assert.deepEqual(await visit.points('.stone.black'), ['E5']);
  await visit.reload();
  await visit.says(/takes your stone/);
  await visit.pick('C2');
  await visit.says(/three liberties/);
  await (await visit.secondTab()).says(/three liberties/);
  await visit.page.bringToFront();

  await visit.select('Lesson', '6');
  await visit.press('21');
  await visit.says(/Count the marked points/);
  await visit.press('14');
  await visit.press('Next');
  await visit.says(/border is closed/);

  await visit.select('Lesson', '12');
  await visit.pick('C5');
  await visit.says(/White plays/);
  await visit.press('Start again');
  assert.equal((await visit.points('.stone')).length, 4);
  await visit.press('Skip');
  await visit.says(/^9×9 against Tobi at 30k/, '#terms');
  assert.ok(await visit.page.getByRole('checkbox', {name: 'Coach'}).isChecked());
  await visit.back();
  await visit.says(/13\. The capture game/);
});

scenario('whoever can play names a rank, and is not asked again', {query, inFirefoxToo: true}, async visit => {
  await visit.press('I can play');
  await visit.select('Your rank', '8k');
  await visit.press('Play');
  await visit.says(/Tobi at 8k, even/, '#terms');
  await visit.open();
  assert.equal(await visit.page.title(), 'Play – Tobi');
  await visit.go('Practise');
  await visit.says(/Your level is 12k/, '#level');
});
