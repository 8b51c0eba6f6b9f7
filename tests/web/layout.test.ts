import assert from 'node:assert/strict';

import axe from 'axe-core';

import {scenario} from './scenario.ts';
import {tour} from './tour.ts';
import {DESKTOP, PHONE, type Visit, WINDOWS} from './visit.ts';

const query = '?playouts=4';

/** What is too wide for the window, or should be in view and is not. */
function misfits({page}: Visit, mustFit: string[]): Promise<string[]> {
  return page.evaluate(selectors => {
    const isOut = (selector: string) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      // Long words may scroll, but a good part of them must show.
      const bottom = box && (selector === '.words' ? Math.min(box.bottom, box.top + 100) : box.bottom);
      return box && bottom && (box.top < 0 || box.left < 0 || box.right > innerWidth + 1 || bottom > innerHeight + 1);
    };
    return [...selectors.filter(isOut), ...['html', '.top', '.panel'].filter(selector => {
      const element = document.querySelector(selector);
      return element && element.scrollWidth > element.clientWidth + 1;
    })];
  }, mustFit);
}

async function seriousFindings({page}: Visit): Promise<string[]> {
  if (!await page.evaluate(() => 'axe' in window)) await page.evaluate(axe.source);
  const {violations} = await page.evaluate(() => (window as unknown as {axe: typeof axe}).axe.run());
  return violations.filter(({impact}) => impact === 'serious' || impact === 'critical')
    .map(({id, nodes}) => `${id}: ${nodes[0]?.html}`);
}

scenario('board, controls and words are in view together, on every screen and in every window',
  {query, inFirefoxToo: true}, visit => tour(visit, async name => {
    for (const window of [...WINDOWS, DESKTOP.viewport]) {
      await visit.page.setViewportSize(window);
      assert.deepEqual(await misfits(visit, ['.tobi-board', '.controls', '.words']), [], `${name} at ${window.width}`);
    }
  }));

scenario('axe finds nothing serious in light or dark, and large text needs no scrolling sideways',
  {query, device: {viewport: PHONE.viewport}}, visit => tour(visit, async name => {
    for (const colorScheme of ['dark', 'light'] as const) {
      await visit.page.emulateMedia({colorScheme});
      assert.deepEqual(await seriousFindings(visit), [], `${name}, ${colorScheme}`);
    }
    const setText = (size: string) => visit.page.evaluate(to => document.documentElement.style.fontSize = to, size);
    await setText('200%');
    assert.deepEqual(await misfits(visit, []), [], `${name}, large`);
    await setText('');
  }));
