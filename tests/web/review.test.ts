import assert from 'node:assert/strict';

import {runNative} from './native.ts';
import {FIVE_LOST, SHORT_MOVES, savedGame} from './positions.ts';
import {scenario} from './scenario.ts';

const QUICK = {query: '?playouts=4#/study'};
const MARKUP = '<img src=x onerror=alert(1)>';
const GAME = `(;GM[1]SZ[9]KM[7]RU[Chinese]PB[${MARKUP}]PW[Ann]${SHORT_MOVES}C[</p>${MARKUP}])`;
const BLUNDER = savedGame(`RE[W+R]${FIVE_LOST}`);

scenario('a review has the native lessons, shows its graph while it runs, and is kept',
  {...QUICK, inFirefoxToo: true}, async visit => {
    await visit.page.evaluate(() => new MutationObserver(() => {
      if (document.querySelector('progress') && document.querySelector('.tobi-graph') &&
          document.querySelector('.lesson')) document.body.dataset.wasEarly = 'yes';
    }).observe(document.body, {childList: true, subtree: true}));
    await visit.drop('game.sgf', GAME);
    assert.equal(await visit.page.getAttribute('body', 'data-was-early'), 'yes');
    await visit.reload();
    const {games: [native]} = JSON.parse(runNative(['review', '--json', '--playouts', '4', '-'], GAME)) as
      {games: [{mistakes: {text: string}[]}]};
    assert.ok(native.mistakes.length > 0);
    assert.deepEqual(await visit.page.locator('.lesson .faint').allInnerTexts(), native.mistakes.map(({text}) => text));
    assert.ok((await visit.text('.mistakes')).includes(MARKUP));
    await visit.page.keyboard.press('End');
    await visit.settle();
    assert.equal(await visit.page.inputValue('textarea'), `</p>${MARKUP}`);
    assert.equal(await visit.page.locator('main img').count(), 0);
    await visit.press('New 9×9');
    await visit.go('Games');
    await visit.says(/game\.sgf.*Reviewed/s, '#study-list');
  });

scenario('at a listed mistake, a move is played in its place, and can be practised', QUICK, async visit => {
  await visit.choose('game.sgf', BLUNDER);
  await visit.says(/Move 1: Black A1.*five stones at C5.*H5 was better/s);
  assert.deepEqual([await visit.points('.mark.bad'), await visit.points('.mark.good')], [['A1'], ['H5']]);
  assert.doesNotMatch(await visit.text('.mistakes'), /--rules/);
  await visit.pick('H5');
  assert.ok((await visit.points('.stone.black')).includes('H5'));
  assert.ok(!(await visit.points('.stone')).includes('A1'));
  await visit.press('Start');
  await visit.press('Refutation');
  assert.ok(!(await visit.points('.stone')).includes('E5'));
  await visit.press('Delete this move');
  await visit.says(/moves of a reviewed game stay/);

  assert.match(await visit.download('Save SGF'), /Tobi: Loses .*Tobi's choice/s);
  assert.match(await visit.download('Save the review'), /^<!DOCTYPE html>.*five stones at C5.*class Viewer/s);
  await visit.toggle('Hide the answers');
  await visit.press('Start');
  assert.doesNotMatch(await visit.text('main'), /H5/);
  assert.deepEqual(await visit.points('.mark.good'), []);
  await visit.press('Practise this');
  await visit.pick('H5');
  await visit.says(/Right!.*Move 1 of game\.sgf/s);
  await visit.back();
  await visit.says(/Move 1: Black A1/);
});

scenario('a bad file is refused in words, and the review on show stays', QUICK, async visit => {
  await visit.choose('two.sgf', GAME + GAME);
  await visit.says(/has more games/, '#notices');
  for (const [content, words] of [
    ['', /cannot be opened: \w/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0xfe]), /cannot be opened: \w/],
    ['(;SZ[99];B[aa])', /SZ\[99\]/],
    ['(;'.repeat(1_000_000), /cannot be opened: \w/],
    [Buffer.alloc(2 ** 24 + 1), /larger than 16 MiB/],
  ] as const) {
    await visit.choose(`${MARKUP}.sgf`, content);
    await visit.says(words, '#notices');
    assert.ok((await visit.text('#notices')).startsWith(MARKUP));
  }
  await visit.says(/two\.sgf/, '#source');
  await visit.choose('long.sgf', `(;SZ[9]${';B[];W[]'.repeat(1001)})`);
  await visit.says(/long\.sgf cannot be reviewed: .*2,?000/, '#notices');
});

scenario('names in legacy encodings are read', {query: '?playouts=1#/study'}, async visit => {
  const japanese = '967b88f696568f478df4';
  const encoded = (root: string, hex: string) =>
    Buffer.concat([Buffer.from(`(;SZ[5]${root}PB[`), Buffer.from(hex, 'hex'), Buffer.from('];B[cc])')]);
  for (const [content, name] of [
    [encoded('CA[Shift_JIS]', japanese), '本因坊秀策'],
    [encoded('CA[GB2312]', 'c2edcffeb4ba'), '马晓春'],
    [encoded('CA[EUC-KR]', 'c0ccc3a2c8a3'), '이창호'],
    [encoded('CA[EUC-KR]', '8c63b9e6'), '똠방'],
    [encoded('CA[Shift_JIS]', 'fbfc8bb4'), '髙橋'],
    [encoded('CA[Big5]', 'aa4caefcae70'), '林海峰'],
    [encoded('CA[ISO-8859-1]', '52656ee9'), 'René'],
    [encoded('', `${japanese}82cc91c58ce982c582b7`.repeat(3)), '本因坊秀策の打碁です'],
    [Buffer.from('\ufeff(;SZ[5]PB[Žižek];B[cc])', 'utf16le'), 'Žižek'],
  ] as const) {
    await visit.choose('game.sgf', content);
    await visit.says(new RegExp(name), '.mistakes');
  }
});

scenario('a long review outlives a bad file, a move in the game and a reload, and can be cancelled',
  {query: '?playouts=100000000#/study'}, async visit => {
    const {page} = visit;
    await visit.startDrop('a.sgf', GAME);
    await page.waitForSelector('progress');
    await visit.startDrop('bad.sgf', 'no game');
    await page.getByText('bad.sgf cannot be opened').waitFor();
    await page.getByRole('link', {name: 'Play'}).click();
    await page.waitForSelector('[data-phase=player]');
    await page.mouse.click(...await visit.centre('E5'));
    await page.waitForSelector('.stone.white');
    await page.goBack();
    await page.waitForSelector('progress');
    await page.reload();
    await visit.press('Cancel');
    assert.equal(await page.isVisible('progress'), false);
    assert.equal(await visit.text('#notices'), '');
  });
