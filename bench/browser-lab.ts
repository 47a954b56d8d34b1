import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { type Browser, type BrowserContext, type CDPSession, chromium, type Page } from '@playwright/test';
import { ensureChrome, findChrome } from '../scripts/browsers.js';
import { buildRelease } from './release.ts';

const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.html': 'text/html',
  '.svg': 'image/svg+xml',
};
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** The game as it stands, and its last release. */
export const SITES = ['game', 'release'] as const;
export type Site = (typeof SITES)[number];

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
}

export interface Visit {
  readonly site?: Site;
  readonly hash?: string;
  readonly cpuSlowdown?: number;
  readonly isSlowNetwork?: boolean;
  readonly storage?: Record<string, string>;
}

/** The times from navigation to the first frame with a board, and to the first with the canvas. */
export interface Loading {
  readonly board: number;
  readonly canvas: number;
}

/** Chromium, and a gzipping server for the production builds of both sites. */
export class Lab {
  private constructor(
    readonly browser: Browser,
    private readonly origin: string,
    readonly close: () => Promise<void>,
  ) {}

  static async open(): Promise<Lab> {
    ensureChrome();
    const folders: Record<string, string> = { game: 'dist/site', release: buildRelease() };
    const zipped = new Map<string, Buffer>();
    const server = createServer((request, response) => {
      const [, site, ...path] = new URL(request.url ?? '', 'http://host').pathname.split('/');
      const file = join(folders[site] ?? '.bench', path.join('/') || 'index.html');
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

  /** Opens a page in a clean profile, and measures with it once its canvas is on the screen. */
  async visit<Result>(
    visit: Visit,
    measure: (tab: Tab, loading: Loading) => Promise<Result>,
  ): Promise<Result> {
    const profile = await this.#newProfile(visit, 'block');
    const result = await measure(...(await this.openIn(profile, visit)));
    await profile.close();
    return result;
  }

  /** A profile that has been to the site on earlier days, so that its service worker has every file. */
  async returningProfile(visit: Visit): Promise<BrowserContext> {
    const profile = await this.#newProfile(visit, 'allow');
    for (let day = 0; day < 3; day++) {
      const [{ page }] = await this.openIn(profile, { site: visit.site, hash: visit.hash });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await sleep(2000);
      await page.close();
    }
    return profile;
  }

  async openIn(profile: BrowserContext, visit: Visit): Promise<[Tab, Loading]> {
    const page = await profile.newPage();
    const devtools = await profile.newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: visit.cpuSlowdown ?? 1 });
    if (visit.isSlowNetwork) {
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
    }
    await page.addInitScript(watchLoading);
    // Asking the page would run Playwright's own scripts in it, so the page speaks first.
    const message = page.waitForEvent('console', (said) => said.text().startsWith('{"'));
    await page.goto(`${this.origin}/${visit.site ?? 'game'}/${visit.hash ?? ''}`, { waitUntil: 'commit' });
    return [{ page, devtools }, JSON.parse((await message).text())];
  }

  #newProfile({ storage = {} }: Visit, serviceWorkers: 'allow' | 'block'): Promise<BrowserContext> {
    const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
    return this.browser.newContext({
      viewport: { width: 1280, height: 800 },
      serviceWorkers,
      storageState: {
        cookies: [],
        origins: localStorage.length > 0 ? [{ origin: this.origin, localStorage }] : [],
      },
    });
  }
}

/** Logs when the first frame with the game's elements has ended, and the first with its canvas. */
function watchLoading(): void {
  const frameWith = (selector: string): Promise<number> =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.mark(selector).startTime)));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  void Promise.all([frameWith('#game main'), frameWith('#game:not(:has(.stills)) > canvas')]).then(
    ([board, canvas]) => console.log(JSON.stringify({ board, canvas })),
  );
}

export function press({ page }: Tab, name: string | RegExp): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

/** The times between animation frames while a job is done. */
export async function frameGaps({ page }: Tab, job: () => Promise<unknown>): Promise<number[]> {
  const watch = await page.evaluateHandle(() => {
    const state = { times: [performance.now()], isOver: false };
    const tick = (): void => {
      state.times.push(performance.now());
      if (!state.isOver) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
    return state;
  });
  await job();
  const times = await watch.evaluate((state) => {
    state.isOver = true;
    return [...state.times, performance.now()];
  });
  return times.slice(1).map((time, index) => time - times[index]);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Measures each case so many times. The cases take turns, so that noise hits them alike. */
export async function inTurns<Case, Result>(
  cases: readonly Case[],
  rounds: number,
  measure: (each: Case) => Promise<Result>,
): Promise<Result[][]> {
  const results = cases.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, each] of cases.entries()) results[index].push(await measure(each));
  }
  return results;
}

export function report(what: string, figure: string): void {
  console.log(`| ${what} | ${figure} |`);
}

export function medianAndWorst(values: readonly number[]): string {
  return `${median(values).toFixed(1)} ms median, ${Math.max(...values).toFixed(1)} ms at worst`;
}
