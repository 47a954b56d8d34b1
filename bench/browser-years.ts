import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { frameGaps, inTurns, type Lab, median, press, report, SITES, type Tab } from './browser-lab.ts';
import { firstVisits, medianOf, returnVisits } from './browser-loading.ts';
import { backupOfGames, storageAfterDays } from './saves.ts';

// A player who has come back for years.

const GAMES = 30_000;
/** By then a page has tidied its saves. */
const SETTLE_MS = 8000;

/** The script time of each of some moves, with its layout. Each takes back the last, so that none wins. */
function timeMoves({ page }: Tab): Promise<number[]> {
  return page.evaluate(async () => {
    const times: number[] = [];
    while (times.length < 20) {
      const start = performance.now();
      document
        .querySelector<HTMLElement>(`[aria-label="Row 1 ${times.length % 2 ? 'left' : 'right'}"]`)
        ?.click();
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    return times;
  });
}

/** The longest task since the page was opened. A browser reports only those of more than 50 ms. */
async function longestTask({ page }: Tab): Promise<string> {
  await sleep(SETTLE_MS);
  const longest = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'longtask', buffered: true });
    return Math.max(0, ...observer.takeRecords().map(({ duration }) => duration));
  });
  return longest > 0 ? `${longest} ms` : 'under 50 ms';
}

async function timeLongWork(tab: Tab, job: () => Promise<unknown>): Promise<string> {
  const gaps = await frameGaps(tab, job);
  const seconds = (gaps.reduce((sum, gap) => sum + gap) / 1000).toFixed(1);
  return `${seconds} s, with at most ${Math.max(...gaps).toFixed(0)} ms between two frames`;
}

export async function benchYears(lab: Lab): Promise<void> {
  const none = storageAfterDays(0);
  const fiveYears = storageAfterDays(1826);
  const tenYears = storageAfterDays(3652);
  for (const site of SITES) {
    const moves = await inTurns([fiveYears, none], 3, (storage) =>
      lab.visit({ site, storage }, (tab) => sleep(SETTLE_MS).then(() => timeMoves(tab))),
    );
    const [long, short] = moves.map((times) => median(times.flat()).toFixed(1));
    report(`A move on a daily after five years, ${site}`, `${long} ms against ${short} ms with none`);

    const visits = [tenYears, none].map((storage) => ({ site, storage }));
    const starts = {
      'The first start': await firstVisits(lab, visits, 5),
      'A later start': await returnVisits(lab, visits),
    };
    for (const [name, [old, fresh]] of Object.entries(starts))
      report(
        `${name} after ten years, ${site}`,
        `${medianOf(old)} ms against ${medianOf(fresh)} ms with none`,
      );
    const tasks = await inTurns(visits, 1, (visit) => lab.visit(visit, longestTask));
    report(`The longest task of that first start, ${site}`, tasks.join(' against '));
  }
  await lab.visit({ storage: none }, benchManyGames);
}

async function benchManyGames(tab: Tab): Promise<void> {
  const { page } = tab;
  const file = '.bench/games.json';
  writeFileSync(file, backupOfGames(GAMES));
  for (const name of ['More', 'Settings']) await press(tab, name);
  const restoring = await timeLongWork(tab, async () => {
    await page.locator('[type=file]').setInputFiles(file);
    await page.getByText('The backup is restored, and').waitFor({ timeout: 300_000 });
  });
  report('Restoring 30,000 games', restoring);
  rmSync(file);
  for (const name of ['Close', 'More']) await press(tab, name);
  const listing = await timeLongWork(tab, async () => {
    await press(tab, 'Recent games');
    await page.locator('.game-list li').first().waitFor({ timeout: 300_000 });
  });
  report('Listing them in Recent games', listing);
}
