// The one file that `tobi review --html` writes.

import assert from 'node:assert/strict';
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

import {runNative} from './native.ts';
import {scenario} from './scenario.ts';
import {PHONE, type Visit} from './visit.ts';

const MARKUP = '</script><img src=x onerror=alert(1)><!--';
// Black plays A1, and White takes the five stones that H5 would have saved.
const FIVE = ['C5', 'D5', 'E5', 'F5', 'G5'];
const GAME = `(;SZ[9]KM[7.5]RU[Chinese]PB[${MARKUP}]AB[ce:ge][cc][hg][ch][eh][gh]AW[cd:gd][cf:gf][be]
  ;B[ai]C[${MARKUP}];W[he];B[bg])`;

async function openReview(visit: Visit, game: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'tobi-'));
  try {
    runNative(['review', '-', '--playouts', '12', '--html', join(folder, 'review.html')], game);
    await visit.page.setContent(readFileSync(join(folder, 'review.html'), 'utf8'));
  } finally {
    rmSync(folder, {recursive: true});
  }
  await visit.page.waitForSelector('.tobi-graph .lead');
}

scenario('the written page steps through the game, and shows lines and territory', {opens: false}, async visit => {
  await openReview(visit, GAME);
  const {keyboard} = visit.page;
  await keyboard.press('n');
  await visit.says(/Move 1: Black A1.*H5 was better.*win rate \d+%/s);
  assert.ok((await visit.text('h1')).includes(MARKUP));
  assert.equal(await visit.text('.comment'), MARKUP);
  assert.deepEqual(await visit.points('.mark.good'), ['H5']);
  assert.deepEqual(await visit.points('.mark.stake'), FIVE);

  await visit.press('Better line');
  assert.ok(!(await visit.points('.stone')).includes('A1'));
  await keyboard.press('Shift+ArrowRight');
  while ((await visit.points('.mark.label')).length > 1) await keyboard.press('ArrowLeft');
  assert.deepEqual(await visit.points('.mark.label'), ['H5']);
  await keyboard.press('Escape');
  await keyboard.press('ArrowRight');
  assert.ok(!(await visit.points('.stone')).includes('E5'));
  await keyboard.press('t');
  assert.ok((await visit.points('.territory.white')).includes('E5'));

  await visit.page.click('.tobi-graph', {position: {x: 46, y: 100}});
  await visit.says(/^Start/);
  assert.ok((await visit.points('.stone.black')).includes('E5'));
});

scenario('the written page hides the answer until it is guessed, by finger or key',
  {opens: false, device: PHONE}, async visit => {
    await openReview(visit, GAME);
    await visit.page.getByLabel('Hide the answers').tap();
    await visit.page.locator('.mistakes button').first().tap();
    assert.doesNotMatch(await visit.text('.tobi-viewer'), /H5/);
    assert.deepEqual(await visit.points('.mark'), []);
    await visit.tap('J9');
    await visit.says(/Try again/, '.message');
    await visit.page.focus('.tobi-board');
    for (let i = 0; i < 4; ++i) await visit.page.keyboard.press('ArrowRight');
    await visit.page.keyboard.press('Enter');
    await visit.says(/Yes, H5!.*was better/s);
    assert.equal(await visit.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  });

scenario('the written page shows an answer before it asks about the very next move', {opens: false}, async visit => {
  await openReview(visit, GAME.replace(';W[he];B[bg]', ';W[ii]'));
  await visit.toggle('Hide the answers');
  await visit.page.locator('.mistakes button').first().click();
  await visit.press('Pass');
  await visit.says(/Try again/);
  await visit.press('Show the answer');
  await visit.says(/Move 1: Black A1.*H5 was better/s);
  await visit.page.keyboard.press('n');
  await visit.says(/Move 2: White to play/);
});
