import { setTimeout as sleep } from 'node:timers/promises';
import { inTurns, type Lab, type Loading, median, report, SITES, type Visit } from './browser-lab.ts';
import { storageAfterDays, storageWith } from './saves.ts';

const LOADS = 15;

export function medianOf(loadings: readonly Loading[], moment: keyof Loading = 'board'): number {
  return Math.round(median(loadings.map((loading) => loading[moment])));
}

/** The visits take turns, each time in a clean profile. */
export function firstVisits(lab: Lab, visits: Visit[], rounds = LOADS): Promise<Loading[][]> {
  return inTurns(visits, rounds, (visit) => lab.visit(visit, async (_, loading) => loading));
}

/** The visits take turns, each time in a new tab of a profile that has been there before. */
export async function returnVisits(lab: Lab, visits: Visit[]): Promise<Loading[][]> {
  const profiles = [];
  for (const visit of visits) profiles.push({ visit, profile: await lab.returningProfile(visit) });
  const loadings = await inTurns(profiles, LOADS, async ({ visit, profile }) => {
    const [{ page }, loading] = await lab.openIn(profile, visit);
    await page.close();
    // A tab that is closing would slow the next.
    await sleep(300);
    return loading;
  });
  for (const { profile } of profiles) await profile.close();
  return loadings;
}

function compare(what: string, [game, release]: Loading[][]): void {
  const ratio = (medianOf(game) / medianOf(release)).toFixed(2);
  const canvas = `the canvas takes over at ${medianOf(game, 'canvas')} ms`;
  report(
    what,
    `${medianOf(game)} ms against the release's ${medianOf(release)} ms: ${ratio} times; ${canvas}`,
  );
}

export async function benchLoading(lab: Lab): Promise<void> {
  const onBoth = (visit: Visit): Visit[] => SITES.map((site) => ({ ...visit, site }));
  const storage = storageAfterDays(3);
  compare(
    "Return visit to today's riddle, a quarter of the CPU",
    await returnVisits(lab, onBoth({ storage, cpuSlowdown: 4 })),
  );
  compare('First visit', await firstVisits(lab, onBoth({})));
  compare('First visit, throttled', await firstVisits(lab, onBoth({ cpuSlowdown: 4, isSlowNetwork: true })));
  for (const site of SITES) {
    const bytes = await lab.visit({ site }, ({ page }, { board }) =>
      page.evaluate(
        (ms) =>
          (performance.getEntries() as PerformanceResourceTiming[])
            .filter((entry) => entry.encodedBodySize && entry.responseEnd <= ms)
            .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
        board,
      ),
    );
    report(`Gzipped bytes before the first board, ${site}`, bytes.toLocaleString('en'));
  }
  const [full, light] = await firstVisits(lab, [
    { storage: storageWith(10_000, 5000) },
    { storage: storageWith(1, 1) },
  ]);
  report(
    'First board with 10,000 moves and 5,000 results saved',
    `${medianOf(full)} ms against ${medianOf(light)} ms`,
  );
}
