// A person in front of the page, in a headless browser.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import type {RequestListener} from 'node:http';

import {type Browser, type BrowserContextOptions, type Page, chromium, firefox} from 'playwright-core';

import {filesOf, serve} from '../../engine/web/tools/server.ts';

export const SITE = process.env.TOBI_SITE ?? 'build-web/site';
export const DESKTOP = {viewport: {width: 1280, height: 800}};
export const PHONE = {viewport: {width: 360, height: 640}, hasTouch: true, isMobile: true};
export const WINDOWS = [PHONE.viewport, {width: 740, height: 360}, DESKTOP.viewport, {width: 1920, height: 950}];

export type BrowserName = 'chromium' | 'firefox';

/** CHROMIUM and FIREFOX name a browser that is not on the path. */
export function launch(name: BrowserName): Promise<Browser> {
  const find = (command: string) => execFileSync('sh', ['-c', command], {encoding: 'utf8'}).trim();
  return name === 'chromium'
    ? chromium.launch({executablePath: process.env.CHROMIUM ?? find('command -v chromium'),
                       args: ['--disable-gpu', '--disable-quic']})
    : firefox.launch({executablePath: process.env.FIREFOX ?? find('command -v firefox-esr'), channel: 'moz-firefox'});
}

export interface VisitOptions {
  device?: BrowserContextOptions;
  /** What follows the page's address. */
  query?: string;
  /** What version 1 of the page has left in the browser. */
  oldStorage?: Record<string, string>;
  host?: RequestListener;
}

export class Visit {
  /** Uncaught errors, broken policies and requests to other hosts. */
  readonly faults: string[] = [];
  readonly questions: string[] = [];

  constructor(readonly page: Page, readonly address: string, readonly stopHost: () => void) {
    page.setDefaultTimeout(Number(process.env.TOBI_PATIENCE ?? 120) * 1000);
    page.on('pageerror', error => this.faults.push(error.message));
    page.on('console', message => {
      const fault = `${message.text()} ${message.location().url}`;
      // The browser asks for the tab's icon again whenever the address changes, even offline.
      if (message.type() === 'error' && !/(icon\.svg|favicon\.ico|webmanifest)$/.test(fault)) this.faults.push(fault);
    });
    page.on('request', request => {
      const url = new URL(request.url());
      if (url.origin !== new URL(address).origin) this.faults.push(`asked for ${url.href}`);
    });
    page.on('dialog', dialog => {
      this.questions.push(dialog.message());
      void dialog.accept();
    });
  }

  /** In a new profile, with a host of its own. The page is not opened yet. */
  static async prepare(browser: Browser, options: VisitOptions): Promise<Visit> {
    const {device = DESKTOP, query = '', oldStorage, host = filesOf(SITE)} = options;
    const {server, address} = await serve(host, 0);
    const page = await (await browser.newContext(device)).newPage();
    if (oldStorage) {
      await page.goto(`${address}licences.txt`);
      await page.evaluate(texts => void Object.assign(localStorage, texts), oldStorage);
    }
    return new Visit(page, address + query, () => {
      server.close();
      server.closeAllConnections();
    });
  }

  async leave(): Promise<void> {
    await this.page.context().close();
    this.stopHost();
  }

  async secondTab(): Promise<Visit> {
    const other = new Visit(await this.page.context().newPage(), this.page.url(), this.stopHost);
    await other.open();
    return other;
  }

  async open(): Promise<void> {
    await this.page.goto(this.address);
    await this.settle();
  }

  async reload(): Promise<void> {
    await this.settle();
    await this.page.reload();
    await this.settle();
  }

  async back(): Promise<void> {
    await this.page.evaluate(() => new Promise(resolve => {
      addEventListener('hashchange', () => resolve(undefined), {once: true});
      history.back();
    }));
    await this.settle();
  }

  /** A new address takes effect a moment later, and may bring more work. */
  async settle(): Promise<void> {
    await this.page.waitForFunction(async () => {
      const isIdle = () => document.querySelector('[data-busy=true]') === null;
      return isIdle() && await new Promise(resolve => setTimeout(() => resolve(isIdle()), 10));
    }, undefined, {polling: 10});
    if (await this.page.locator('[data-busy=true]').count() > 0) await this.settle();
  }

  async go(screen: string): Promise<void> {
    await this.page.getByRole('link', {name: screen, exact: true}).click();
    await this.page.waitForSelector(`main#${screen.toLowerCase()}`);
    await this.settle();
  }

  async press(name: string | RegExp): Promise<void> {
    await this.page.getByRole('button', {name, exact: true}).first().click();
    await this.settle();
  }

  async select(label: string, option: string): Promise<void> {
    await this.page.locator('label', {has: this.page.getByText(label, {exact: true})}).locator('select')
      .selectOption(option);
    await this.settle();
  }

  async toggle(label: string): Promise<void> {
    await this.page.getByRole('checkbox', {name: label}).click();
    await this.settle();
  }

  /** By the coordinates that the board prints. */
  async centre(point: string): Promise<[number, number]> {
    return this.page.locator('.tobi-board').evaluate((board, name) => {
      board.scrollIntoView({block: 'nearest'});
      const box = (text: string) => {
        const label = [...board.querySelectorAll('.coordinate')].find(each => each.textContent === text);
        if (!label) throw new Error(`the board has no line ${text}`);
        return label.getBoundingClientRect();
      };
      const [column, row] = [box(name.charAt(0)), box(name.slice(1))];
      return [column.x + column.width / 2, row.y + row.height / 2];
    }, point);
  }

  async pick(point: string): Promise<void> {
    await this.page.mouse.click(...await this.centre(point));
    await this.settle();
  }

  async tap(point: string): Promise<void> {
    await this.page.touchscreen.tap(...await this.centre(point));
    await this.settle();
  }

  /** Sorted. `kind` is a selector such as ".stone.black". */
  points(kind: string): Promise<string[]> {
    return this.page.locator(`.tobi-board ${kind}`)
      .evaluateAll(found => found.map(each => each.getAttribute('data-point') ?? '').sort());
  }

  text(selector = '.words'): Promise<string> {
    return this.page.locator(selector).innerText();
  }

  async says(pattern: RegExp, selector = '.words'): Promise<void> {
    assert.match(await this.text(selector), pattern);
  }

  async phase(): Promise<string | null> {
    return this.page.getAttribute('[data-phase]', 'data-phase');
  }

  /** By the labels of the dialog. */
  async askForGame(terms: Record<string, string> = {}): Promise<void> {
    await this.press('New game');
    await this.page.waitForSelector('dialog select');
    for (const [label, value] of Object.entries(terms)) await this.select(label, value);
  }

  async newGame(terms: Record<string, string> = {}): Promise<void> {
    await this.askForGame({...terms, 'Your colour': terms['Your colour'] ?? 'black'});
    await this.press('Start');
  }

  /** Does not wait for what follows. */
  async startDrop(name: string, content: string | Buffer): Promise<void> {
    await this.page.evaluate(([fileName = '', base64 = '']) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), byte => byte.charCodeAt(0))], fileName));
      document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
    }, [name, Buffer.from(content).toString('base64')]);
  }

  async drop(name: string, content: string | Buffer): Promise<void> {
    await this.startDrop(name, content);
    await this.settle();
  }

  /** With the screen's button for files. */
  async choose(name: string, content: string | Buffer): Promise<void> {
    await this.page.setInputFiles('input[type=file]',
      {name, mimeType: 'application/octet-stream', buffer: Buffer.from(content)});
    await this.settle();
  }

  async download(button: string): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return readFileSync(await file.path(), 'utf8');
  }

  storage(): Promise<Record<string, string>> {
    return this.page.evaluate(() => new Promise<Record<string, string>>(resolve => {
      const opening = indexedDB.open('tobi');
      opening.onsuccess = () => {
        const store = opening.result.transaction('texts').objectStore('texts');
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        values.onsuccess = () =>
          resolve(Object.fromEntries(keys.result.map((key, index) => [key as string, String(values.result[index])])));
      };
    }));
  }
}
