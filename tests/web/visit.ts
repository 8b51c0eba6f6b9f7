// A person in front of the page, in headless Chromium.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';

import {type Browser, type BrowserContextOptions, type Page, chromium} from 'playwright-core';

import {serve} from '../../engine/web/tools/server.ts';

export const SITE = process.env.TOBI_SITE ?? 'build-web/site';
export const DESKTOP = {viewport: {width: 1200, height: 760}};
export const PHONE = {viewport: {width: 360, height: 740}, hasTouch: true, isMobile: true};

export interface Host {
  browser: Browser;
  address: string;
  stopServer(): void;
  close(): Promise<void>;
}

/** CHROMIUM names a browser that is not on the path. */
export async function startHost(): Promise<Host> {
  const executablePath = process.env.CHROMIUM ??
    execFileSync('sh', ['-c', 'command -v chromium'], {encoding: 'utf8'}).trim();
  const browser = await chromium.launch({executablePath, args: ['--disable-gpu', '--disable-quic']});
  const {server, address} = await serve(SITE, 0);
  const stopServer = () => {
    server.close();
    server.closeAllConnections();
  };
  return {browser, address, stopServer, close: () => browser.close().finally(stopServer)};
}

export interface VisitOptions {
  device?: BrowserContextOptions;
  query?: string;
  /** What the browser holds from earlier visits. */
  storage?: Record<string, string>;
}

export interface Terms {
  size?: string;
  rank?: string;
  handicap?: string;
  color?: string;
  rules?: string;
}

export class Visit {
  /** Uncaught errors, broken policies and requests to other hosts. */
  readonly faults: string[] = [];

  constructor(readonly page: Page, readonly address: string) {
    page.setDefaultTimeout(120_000);
    page.on('pageerror', error => this.faults.push(error.message));
    page.on('console', message => {
      const fault = `${message.text()} ${message.location().url}`;
      // The browser asks for the tab's icon again whenever the address changes, even offline.
      if (message.type() === 'error' && !/DISCONNECTED.*icon\.svg$/.test(fault)) this.faults.push(fault);
    });
    page.on('request', request => {
      const url = new URL(request.url());
      if (url.origin !== new URL(address).origin) this.faults.push(`asked for ${url.href}`);
    });
    page.on('dialog', dialog => void dialog.accept());
  }

  /** In a new profile. The page is not opened yet. */
  static async prepare(host: Host, {device = DESKTOP, query = '', storage = {}}: VisitOptions): Promise<Visit> {
    const localStorage = Object.entries(storage).map(([name, value]) => ({name, value}));
    const origins = localStorage.length > 0 ? [{origin: new URL(host.address).origin, localStorage}] : [];
    const context = await host.browser.newContext(
      {serviceWorkers: 'block', ...device, storageState: {cookies: [], origins}});
    return new Visit(await context.newPage(), host.address + query);
  }

  async open(): Promise<void> {
    await this.page.goto(this.address);
    await this.settle();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  async settle(): Promise<void> {
    await this.page.waitForSelector('body:not(:has([data-busy=true]))');
  }

  async go(screen: string): Promise<void> {
    await this.page.click(`#${screen}-tab`);
    await this.page.waitForSelector(`#${screen}`);
    await this.settle();
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole('button', {name, exact: true}).first().click();
    await this.settle();
  }

  /** On the board that is in view, by the coordinates that it prints. */
  async centre(point: string): Promise<[number, number]> {
    return this.page.locator('.tobi-board:visible').evaluate((board, name) => {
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
    return this.page.locator(`.tobi-board:visible ${kind}`)
      .evaluateAll(found => found.map(each => each.getAttribute('data-point') ?? '').sort());
  }

  text(selector: string): Promise<string> {
    return this.page.locator(selector).innerText();
  }

  async says(selector: string, pattern: RegExp): Promise<void> {
    assert.match(await this.text(selector), pattern);
  }

  async phase(): Promise<string | null> {
    return this.page.getAttribute('#play', 'data-phase');
  }

  async askForGame(terms: Terms = {}): Promise<void> {
    await this.press('New game');
    await this.page.waitForSelector('dialog[open]');
    for (const [id, value] of Object.entries(terms) as [string, string][]) {
      await this.page.selectOption(`#${id}`, value);
      await this.settle();
    }
  }

  async newGame(terms: Terms): Promise<void> {
    await this.askForGame({...terms, color: terms.color ?? 'black'});
    await this.press('Start');
  }

  async choose(screen: 'review' | 'life', name: string, content: string | Buffer): Promise<void> {
    await this.page.setInputFiles(`#${screen}-file-input`,
      {name, mimeType: 'application/octet-stream', buffer: Buffer.from(content)});
    await this.settle();
  }

  async download(button: string): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return readFileSync(await file.path(), 'utf8');
  }

  storage(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({...localStorage}));
  }
}
