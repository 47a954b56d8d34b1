import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, type CDPSession, chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import { ensureChrome, findChrome } from '../scripts/browsers.js';

const FOLDERS: Record<string, string> = { game: 'dist/site', bare: '.bench/bare' };
const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.html': 'text/html',
  '.svg': 'image/svg+xml',
};

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
}

export interface Visit {
  readonly path?: string;
  readonly cpuSlowdown?: number;
  readonly isSlowNetwork?: boolean;
  readonly storage?: Record<string, string>;
}

/** Chromium, and a gzipping server for the production build and the bare page. */
export class Lab {
  private constructor(
    readonly browser: Browser,
    private readonly origin: string,
    readonly close: () => Promise<void>,
  ) {}

  static async open(): Promise<Lab> {
    ensureChrome();
    await build({
      root: 'bench/bare',
      base: './',
      configFile: false,
      logLevel: 'error',
      build: { outDir: '../../.bench/bare', emptyOutDir: true },
    });
    const zipped = new Map<string, Buffer>();
    const server = createServer((request, response) => {
      const [, site, ...path] = new URL(request.url ?? '', 'http://host').pathname.split('/');
      const file = join(FOLDERS[site] ?? '.bench', path.join('/') || 'index.html');
      if (!existsSync(file)) return void response.writeHead(404).end();
      if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
      response.writeHead(200, {
        'content-encoding': 'gzip',
        'content-type': TYPES[extname(file)] ?? 'text/plain',
      });
      response.end(zipped.get(file));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const browser = await chromium.launch({ executablePath: findChrome() });
    return new Lab(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`, async () => {
      await browser.close();
      server.close();
    });
  }

  /** Opens a page in a clean profile, and measures with it once its first board is on the screen. */
  async visit<Result>(
    visit: Visit,
    measure: (tab: Tab, firstBoardMs: number) => Promise<Result>,
  ): Promise<Result> {
    const localStorage = Object.entries(visit.storage ?? {}).map(([name, value]) => ({ name, value }));
    const page = await this.browser.newPage({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
      storageState: {
        cookies: [],
        origins: localStorage.length > 0 ? [{ origin: this.origin, localStorage }] : [],
      },
    });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: visit.cpuSlowdown ?? 1 });
    if (visit.isSlowNetwork) {
      const slow4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', slow4G);
    }
    await page.addInitScript(markFirstBoard);
    await page.goto(`${this.origin}/${visit.path ?? 'game/'}`);
    const mark = await page.waitForFunction(() => performance.getEntriesByName('first board')[0]?.startTime);
    const result = await measure({ page, devtools }, await mark.jsonValue());
    await page.close();
    return result;
  }
}

/** Both pages attach their canvas in the task that draws it, so the board shows when the next frame ends. */
function markFirstBoard(): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('canvas')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark('first board')));
  });
  observer.observe(document, { childList: true, subtree: true });
}

export function press({ page }: Tab, name: string | RegExp): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function report(what: string, figure: string): void {
  console.log(`| ${what} | ${figure} |`);
}

export function medianAndWorst(values: readonly number[]): string {
  return `${median(values).toFixed(1)} ms median, ${Math.max(...values).toFixed(1)} ms at worst`;
}
