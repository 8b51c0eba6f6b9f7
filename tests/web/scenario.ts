import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {type Host, Visit, type VisitOptions, startHost} from './visit.ts';

const wanted = new RegExp(process.argv[2] ?? '');
let host: Promise<Host> | undefined;

after(async () => (await host)?.close());

/** A test in a browser profile of its own. Any fault that the browser notices fails it too. */
export function scenario(name: string, options: VisitOptions & {opens?: false},
                         run: (visit: Visit, host: Host) => Promise<void>): void {
  if (!wanted.test(name)) return;
  test(name, async () => {
    const started = await (host ??= startHost());
    const visit = await Visit.prepare(started, options);
    try {
      if (options.opens !== false) await visit.open();
      await run(visit, started);
      assert.deepEqual(visit.faults, []);
    } finally {
      await visit.page.context().close();
    }
  });
}
