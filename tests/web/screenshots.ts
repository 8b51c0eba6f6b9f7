// screenshots.ts FOLDER: every screen, in every window, and dark too on the phone.

import {join} from 'node:path';

import {selfPlay} from './native.ts';
import {tour} from './tour.ts';
import {PHONE, Visit, WINDOWS, launch} from './visit.ts';

async function main(folder: string): Promise<void> {
  const game = `(;PB[Black]PW[White]${await selfPlay(19, 120)})`;
  const browser = await launch('chromium');
  const visit = await Visit.prepare(browser, {query: '?seed=1&playouts=12'});
  try {
    await visit.open();
    await tour(visit, async name => {
      const looks = [{...PHONE.viewport, colorScheme: 'dark' as const},
        ...WINDOWS.map(window => ({...window, colorScheme: 'light' as const}))];
      for (const {colorScheme, ...window} of looks) {
        await visit.page.setViewportSize(window);
        await visit.page.emulateMedia({colorScheme});
        await visit.page.screenshot({path: join(folder, `${name}-${window.width}-${colorScheme}.png`)});
      }
    }, game);
  } finally {
    await visit.leave();
    await browser.close();
  }
  console.log(`The screenshots are in ${folder}`);
}

void main(process.argv[2] ?? '.');
