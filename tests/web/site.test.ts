import assert from 'node:assert/strict';
import {readFileSync, readdirSync} from 'node:fs';
import type {RequestListener} from 'node:http';
import {join} from 'node:path';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';

import {filesOf} from '../../engine/web/tools/server.ts';
import {SHORT_MOVES} from './positions.ts';
import {scenario} from './scenario.ts';
import {SITE} from './visit.ts';

const query = '?playouts=1#/play';
const GAME = `(;SZ[9]${SHORT_MOVES})`;
const plainHost = filesOf(SITE);

test('the site is under 4 MB compressed', () => {
  const sizes = readdirSync(SITE).map(file => gzipSync(readFileSync(join(SITE, file))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 4_000_000);
});

const redirectingHost: RequestListener = (request, response) => request.url?.startsWith('/index.html')
  ? response.writeHead(308, {Location: '/'}).end() : plainHost(request, response);

scenario('it opens again from a host that redirects, and every screen works once that host is gone',
  {query, host: redirectingHost, inFirefoxToo: true}, async visit => {
    await visit.page.evaluate(async () => void await navigator.serviceWorker.ready);
    await visit.reload();
    visit.stopHost();
    await visit.reload();
    await visit.pick('E5');
    assert.equal((await visit.points('.stone')).length, 2);
    for (const [screen, words] of [['Learn', /Placing stones/], ['Practise', /Black to play/],
      ['Study', /An example/], ['Games', /Unfinished/], ['Progress', /not finished a game/]] as const) {
      await visit.go(screen);
      await visit.reload();
      await visit.says(words, 'main');
      assert.equal(await visit.page.title(), `${screen} – Tobi`);
    }
    await visit.back();
    await visit.says(/Unfinished/, 'main');
    await visit.drop('game.sgf', GAME);
    await visit.says(/Loses/, '.mistakes');
  });

scenario('without a service worker, an open page still needs no network',
  {query, device: {serviceWorkers: 'block'}}, async visit => {
    visit.stopHost();
    await visit.drop('game.sgf', GAME);
    await visit.says(/Loses/, '.mistakes');
  });

scenario('it can be installed, and asks to keep its storage', {query, opens: false}, async visit => {
  await visit.page.addInitScript(() => navigator.storage.persist = () =>
    Promise.resolve(Boolean(document.body.dataset.hasAsked = 'yes')));
  await visit.open();
  await visit.pick('E5');
  assert.equal(await visit.page.getAttribute('body', 'data-has-asked'), 'yes');
  const tools = await visit.page.context().newCDPSession(visit.page);
  const {errors, data = ''} = await tools.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  assert.match(data, /"display": "standalone"/);
  const {installabilityErrors: obstacles} = await tools.send('Page.getInstallabilityErrors');
  assert.deepEqual(obstacles.filter(({errorId}) => errorId !== 'in-incognito'), []);
});

scenario('it works in a folder of a host that does not know WebAssembly', {
  query: `go/tobi/${query}`,
  host(request, response) {
    if (!request.url?.startsWith('/go/tobi/')) return void response.writeHead(404).end();
    request.url = request.url.slice('/go/tobi'.length);
    if (request.url === '/tobi.wasm') response.end(readFileSync(join(SITE, 'tobi.wasm')));
    else plainHost(request, response);
  },
}, async visit => {
  await visit.pick('E5');
  assert.equal((await visit.points('.stone')).length, 2);
});

scenario('an engine that cannot run is reported', {
  query,
  host: (request, response) =>
    request.url === '/tobi.wasm' ? response.end('something else') : plainHost(request, response),
}, async visit => {
  await visit.pick('E5');
  await visit.says(/^[^\n]*needs WebAssembly with SIMD[^\n]*\s+Dismiss$/, '#notices');
});

scenario('a bad setting in the address is reported', {query: '?playouts=many%0Aquit'},
  visit => visit.says(/In the address, playouts must be an integer/, '#notices'));
