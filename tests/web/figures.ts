// Measures the page against the native program. Run it on an idle machine: all times are wall-clock.

import {execFileSync} from 'node:child_process';
import {readFileSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {gzipSync} from 'node:zlib';

import {buildSync} from 'esbuild';
import type {Browser} from 'playwright-core';

import type {Engine} from '../../engine/web/page/engine.ts';
import {SEEDED, playMirroredGame} from './mirrored_game.ts';
import {PROGRAM, selfPlay} from './native.ts';
import {SITE, Visit, launch} from './visit.ts';

declare const probe: {Engine: typeof Engine};

function spread(values: number[], digits = 0): string {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))]?.toFixed(digits);
  return `median ${at(0.5)} (${at(0)} to ${at(1)}, n = ${values.length})`;
}

async function visiting<Result>(
  host: Browser, query: string, run: (visit: Visit) => Promise<Result>): Promise<Result> {
  const visit = await Visit.prepare(host, {query});
  return run(visit).finally(() => visit.leave());
}

/** With an empty cache. The click comes as soon as there is a board. */
async function millisecondsToFirstStone(visit: Visit): Promise<number> {
  await visit.page.addInitScript(() => {
    let hasClicked = false;
    new MutationObserver(() => {
      const board = document.querySelector('.tobi-board');
      if (board?.querySelector('.stone')) document.body.dataset.time ??= String(performance.now());
      if (!board || hasClicked) return;
      hasClicked = true;
      const {x, y, width, height} = board.getBoundingClientRect();
      board.dispatchEvent(new MouseEvent('click', {clientX: x + width / 2, clientY: y + height / 2}));
    }).observe(document, {childList: true, subtree: true});
  });
  await visit.page.goto(visit.address);
  return Number(await visit.page.getAttribute('body[data-time]', 'data-time'));
}

/** Gives the page a way to start engines for us. */
async function openWithProbe(visit: Visit): Promise<void> {
  await visit.open();
  const [script] = buildSync({entryPoints: ['engine/web/page/engine.ts'], bundle: true, write: false,
                              globalName: 'bundled'}).outputFiles;
  await visit.page.evaluate(`${script?.text}; window.probe = bundled;`);
}

function nativeSpeed(size: number): number {
  const report = execFileSync(PROGRAM, ['bench', '--json', '--size', String(size), '--seconds', '0.4'],
    {encoding: 'utf8', env: {...process.env, TOBI_VECTOR_PATH: 'avx2'}});
  const {network_kernel: kernel, network} =
    JSON.parse(report) as {network_kernel: string; network: [{positions_per_second: number}]};
  if (kernel !== 'avx2') console.log(`This processor has no AVX2: the native kernel is ${kernel}`);
  return network[0].positions_per_second;
}

async function compareNetworks(visit: Visit): Promise<void> {
  await openWithProbe(visit);
  const engine = await visit.page.evaluateHandle(() => new probe.Engine());
  for (const size of [9, 19]) {
    const pageSpeed = () =>
      engine.evaluate((each, lines) => each.ask('network_speed', {size: lines, seconds: 0.4}), size);
    // The browser optimises code once it has run for a while.
    await pageSpeed();
    const pairs: [number, number][] = [];
    for (let round = 0; round < 5; ++round) pairs.push([nativeSpeed(size), await pageSpeed()]);
    console.log(`Network positions a second on ${size}x${size}: page ${spread(pairs.map(pair => pair[1]))}; ` +
      `native ${spread(pairs.map(pair => pair[0]))}; per cent ${spread(pairs.map(([a, b]) => 100 * b / a))}`);
  }
}

/** Of a whole game that a new engine plays against itself. */
async function millisecondsForMoves(visit: Visit): Promise<number[]> {
  await openWithProbe(visit);
  return visit.page.evaluate(async () => {
    const engine = new probe.Engine();
    await engine.ask('setting', {name: 'seed', value: '11'});
    // The player follows the hints, which one playout makes quick.
    await engine.ask('setting', {name: 'playouts', value: '1'});
    let match = await engine.ask('start',
      {size: 19, rules: 'japanese', rank: '10k', color: 'black', stones: 0, name: ''});
    const times = [];
    while (match.phase === 'player' && times.length < 250) {
      const hint = await engine.ask('hint', {name: ''}, match.sgf);
      const move = {name: '', point: hint.board.marks?.find(({text}) => text === '1')?.point ?? 'pass'};
      const start = performance.now();
      match = await engine.ask('pick', move, hint.sgf);
      const reply = {name: '', is_coached: false};
      if (match.phase === 'tobi') match = await engine.ask('reply', reply, match.sgf);
      times.push(performance.now() - start);
    }
    return times;
  });
}

async function timeReview(visit: Visit): Promise<void> {
  const game = `(;${await selfPlay(19, 250)})`;
  await visit.open();
  const start = performance.now();
  await visit.startDrop('game.sgf', game);
  for (const [what, selector] of [['graph', '.tobi-graph'], ['first lesson', '.lesson'],
    ['whole', ':text("Save the review")']] as const) {
    await visit.page.waitForSelector(selector, {timeout: 600_000});
    console.log(`A review of ${game.split(';').length - 2} moves, ${what}: ` +
      `${((performance.now() - start) / 1000).toFixed(1)} s`);
  }
}

async function main(): Promise<void> {
  const sizes = readdirSync(SITE).map(file => gzipSync(readFileSync(join(SITE, file))).length);
  console.log(`Bytes with gzip: ${sizes.reduce((sum, size) => sum + size)}`);
  const host = await launch('chromium');
  try {
    const openings = [];
    while (openings.length < 5) openings.push(await visiting(host, '#/play', millisecondsToFirstStone));
    console.log(`Milliseconds from opening the page to the first stone: ${spread(openings)}`);
    await visiting(host, '', compareNetworks);
    await visiting(host, '#/study', timeReview);
    const times = await visiting(host, '', millisecondsForMoves);
    console.log(`Milliseconds for a move at 10k on 19x19: ${spread(times)}; ` +
      `mean ${(times.reduce((sum, time) => sum + time) / times.length).toFixed(0)}; ` +
      `${times.filter(time => time > 1000).length} over a second`);
    for (const [size, rank, turns] of [[9, 'max', Infinity], [19, '10k', 25]] as const) {
      const {answers} = await visiting(host, SEEDED, visit =>
        visit.open().then(() => playMirroredGame(visit, size, rank, turns)));
      console.log(`A seeded game at ${rank} on ${size}x${size}: all ${answers} moves are the native program's`);
    }
  } finally {
    await host.close();
  }
}

void main();
