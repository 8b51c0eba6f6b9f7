import assert from 'node:assert/strict';
import {readFileSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';

import {serve} from '../../engine/web/tools/server.ts';
import {FINISHED, SHORT_MOVES, savedGame} from './positions.ts';
import {scenario} from './scenario.ts';
import {DESKTOP, PHONE, SITE, Visit} from './visit.ts';

const GAME = `(;SZ[9]${SHORT_MOVES})`;

test('the site is under 4 MB compressed', () => {
  const sizes = readdirSync(SITE).map(file => gzipSync(readFileSync(join(SITE, file))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 4_000_000);
});

scenario('it opens again once its host is gone',
  {opens: false, device: {...DESKTOP, serviceWorkers: 'allow'}}, async ({page}) => {
    const {server, address} = await serve(SITE, 0);
    const visit = new Visit(await page.context().newPage(), `${address}?playouts=1`);
    try {
      await visit.open();
      await visit.page.evaluate(async () => void await navigator.serviceWorker.ready);
    } finally {
      server.close();
      server.closeAllConnections();
    }
    await visit.reload();
    await visit.pick('E5');
    assert.equal((await visit.points('.stone')).length, 2);
  });

scenario('without a service worker, an open page still needs no network', {query: '?playouts=1'}, async visit => {
  await visit.page.context().setOffline(true);
  await visit.go('review');
  await visit.choose('review', 'game.sgf', GAME);
  assert.ok(await visit.page.isVisible('.tobi-viewer'));
});

scenario('it works in a folder of a host that does not know WebAssembly', {opens: false}, async (visit, host) => {
  await visit.page.route('**/*', route => {
    const file = new URL(route.request().url()).pathname.split('/go/tobi/')[1];
    if (file === undefined) return route.fulfill({status: 404});
    const path = join(SITE, file || 'index.html');
    return route.fulfill(file === 'tobi.wasm' ? {path, contentType: 'application/octet-stream'} : {path});
  });
  await visit.page.goto(`${host.address}go/tobi/`);
  await visit.pick('E5');
  assert.equal((await visit.points('.stone')).length, 2);
});

scenario('an engine that cannot run is reported', {opens: false}, async visit => {
  await visit.page.route('**/tobi.wasm', route => route.fulfill({body: 'something else'}));
  await visit.open();
  await visit.pick('E5');
  await visit.press('New game');
  await visit.says('#notices', /^[^\n]*needs WebAssembly with SIMD[^\n]*\s+Dismiss$/);
});

scenario('a bad setting in the address is reported', {query: '?playouts=many%0Aquit'}, async visit => {
  await visit.says('#notices', /In the address, playouts must be an integer/);
});

scenario('no screen is wider than a small phone', {
  device: {...PHONE, viewport: {width: 320, height: 568}},
  query: '?playouts=1',
  storage: {'tobi/games/a': savedGame(FINISHED)},
}, async visit => {
  for (const screen of ['play', 'review', 'life', 'games']) {
    await visit.go(screen);
    if (screen === 'review') await visit.choose('review', 'game.sgf', GAME);
    assert.equal(await visit.page.evaluate(() => document.documentElement.scrollWidth), 320, screen);
  }
});
