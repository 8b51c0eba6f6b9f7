import assert from 'node:assert/strict';

import {SHORT_MOVES} from './positions.ts';
import {scenario} from './scenario.ts';

const QUICK = {query: '?playouts=4#/review'};
const MARKUP = '<img src=x onerror=alert(1)>';
const GAME = `(;GM[1]SZ[9]KM[7]RU[Chinese]PB[${MARKUP}]PW[Ann]${SHORT_MOVES}C[</p>${MARKUP}])`;

scenario('a dropped file is reviewed, its text stays text, and Tobi answers a tried move', QUICK, async visit => {
  await visit.page.evaluate(text => {
    const bar = document.querySelector('progress') as HTMLProgressElement;
    new MutationObserver(() => bar.dataset.seen = `${bar.dataset.seen ?? ''} ${bar.value}`)
      .observe(bar, {attributeFilter: ['value']});
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'game.sgf'));
    document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
  }, GAME);
  await visit.settle();
  assert.match(await visit.page.getAttribute('progress', 'data-seen') ?? '', / 0\.\d+/);
  assert.ok((await visit.text('.tobi-viewer h1')).includes(MARKUP));
  await visit.says('.mistakes', /A9/);
  await visit.page.keyboard.press('End');
  assert.ok((await visit.text('.tobi-viewer .comment')).includes(`</p>${MARKUP}`));
  assert.equal(await visit.page.locator('main img').count(), 0);

  await visit.pick('E5');
  await visit.says('.tobi-viewer .message:text("E5")', /occupied|stone/);
  await visit.pick('G5');
  await visit.page.waitForFunction(() => document.querySelectorAll('#viewer .tobi-board .stone').length === 10);
  assert.ok((await visit.points('.stone.black')).includes('G5'));
});

scenario('a bad file is refused in words, and the review on show stays', QUICK, async visit => {
  await visit.choose('review', 'two.sgf', GAME + GAME);
  await visit.says('#review-status', /has more games/);
  for (const [content, words] of [
    ['', /cannot be reviewed: \w/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0xfe]), /cannot be reviewed: \w/],
    ['(;SZ[99];B[aa])', /SZ\[99\]/],
    ['(;SZ[9])', /no move/],
    [`(;SZ[9]${';B[];W[]'.repeat(1001)})`, /2,?000/],
    ['(;'.repeat(1_000_000), /cannot be reviewed: \w/],
    [Buffer.alloc(2 ** 24 + 1), /larger than 16 MiB/],
  ] as const) {
    await visit.choose('review', `${MARKUP}.sgf`, content);
    await visit.says('#review-status', words);
    assert.ok((await visit.text('#review-status')).startsWith(MARKUP));
    assert.doesNotMatch(await visit.text('#review-status'), /engine has stopped/);
  }
  await visit.says('.tobi-viewer h1', /Ann/);
});

scenario('names in legacy encodings are read', {query: '?playouts=1#/review'}, async visit => {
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
    await visit.choose('review', 'game.sgf', content);
    await visit.says('.tobi-viewer h1', new RegExp(name));
  }
});

scenario('the game goes on during a long review, which can be cancelled',
  {query: '?playouts=100000000#/review'}, async visit => {
    await visit.page.setInputFiles('#review-file-input',
      {name: 'a.sgf', mimeType: 'text/plain', buffer: Buffer.from(GAME)});
    await visit.page.click('#play-tab');
    await visit.page.waitForSelector('#play');
    await visit.page.mouse.click(...await visit.centre('E5'));
    await visit.page.waitForSelector('#play .stone.white');
    await visit.page.click('#review-tab');
    await visit.press('Cancel');
    assert.equal(await visit.page.isVisible('progress'), false);
    assert.equal(await visit.text('#notices'), '');
  });
