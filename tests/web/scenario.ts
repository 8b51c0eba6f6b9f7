import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import type {Browser} from 'playwright-core';

import {type BrowserName, Visit, type VisitOptions, launch} from './visit.ts';

const wanted = new RegExp(process.argv[2] ?? '');
const browsers: Partial<Record<BrowserName, Promise<Browser>>> = {};

after(() => Promise.all(Object.values(browsers).map(async browser => (await browser).close())));

interface Options extends VisitOptions {
  opens?: false;
  /** Firefox is slower to drive, and cannot emulate a finger or hand over a download. */
  inFirefoxToo?: true;
}

/** A test in a browser profile of its own. Any fault that the browser notices fails it too. */
export function scenario(name: string, options: Options, run: (visit: Visit) => Promise<void>): void {
  for (const browser of options.inFirefoxToo ? ['chromium', 'firefox'] as const : ['chromium'] as const) {
    if (!wanted.test(`${browser}: ${name}`)) continue;
    test(`${browser}: ${name}`, async () => {
      const visit = await Visit.prepare(await (browsers[browser] ??= launch(browser)), options);
      try {
        if (options.opens !== false) await visit.open();
        await run(visit);
        assert.deepEqual(visit.faults, []);
      } finally {
        await visit.leave();
      }
    });
  }
}
