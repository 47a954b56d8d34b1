import { newRecord } from '../src/core/record.ts';
import { SAVED_LAST_ADDRESSES } from '../src/core/tabs.ts';
import { pick, seededRandom } from '../src/model/random.ts';
import { writeBoard } from '../src/model/rotation/board-text.ts';
import { BUILT_IN_PATTERNS } from '../src/model/rotation/built-in-patterns.ts';
import { allMoves, type Move, reversed } from '../src/model/rotation/move.ts';
import { scramble } from '../src/model/rotation/scramble.ts';
import { ROTATION_GAMES } from '../src/rotation/board/rules.ts';
import { resultsId, SAVED_RESULTS } from '../src/rotation/patterns/results.ts';
import { Saves } from '../src/storage/saves.ts';
import { type Lab, median, report, type Visit } from './browser-lab.ts';

const LOADS = 15;

/** Median times to the first board. The visits take turns, so that noise hits them alike. */
async function race(lab: Lab, visits: Visit[]): Promise<number[]> {
  const times = visits.map((): number[] => []);
  for (let load = 0; load < LOADS; load++) {
    for (const [index, visit] of visits.entries())
      times[index].push(await lab.visit(visit, async (_, ms) => ms));
  }
  return times.map((all) => Math.round(median(all)));
}

export async function benchLoading(lab: Lab): Promise<void> {
  for (const site of ['game', 'bare']) {
    const bytes = await lab.visit({ path: `${site}/` }, ({ page }, firstBoardMs) =>
      page.evaluate(
        (ms) =>
          (performance.getEntries() as PerformanceResourceTiming[])
            .filter((entry) => entry.encodedBodySize && entry.responseEnd <= ms)
            .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
        firstBoardMs,
      ),
    );
    report(`Gzipped bytes before the first board, ${site} page`, bytes.toLocaleString('en'));
  }
  for (const [name, conditions] of Object.entries({
    unthrottled: {},
    throttled: { cpuSlowdown: 4, isSlowNetwork: true },
  })) {
    const [game, bare] = await race(lab, [conditions, { ...conditions, path: 'bare/' }]);
    report(`First board, ${name}`, `${game} ms against ${bare} ms bare: ${(game / bare).toFixed(2)} times`);
  }
  const [full, light] = await race(lab, [
    { storage: storageWith(10_000, 5000) },
    { storage: storageWith(1, 1) },
  ]);
  report(
    'First board with 10,000 moves and 5,000 results saved',
    `${full - light} ms more (${full} against ${light})`,
  );
}

/** The storage of a player who is that many moves into the largest built-in pattern. */
export function storageWith(moveCount: number, resultCount: number): Record<string, string> {
  const storage: Record<string, string> = {};
  const saves = new Saves(
    {
      keys: () => [],
      get: () => null,
      set: (key, text) => Object.assign(storage, { [key]: text }),
      remove() {},
    },
    console.error,
  );
  const random = seededRandom(1);
  const [{ id, goal: pattern }] = BUILT_IN_PATTERNS.filter(({ name }) => name === 'Rainbow');
  const path = scramble(pattern, 'full', random);
  const goal = writeBoard(pattern);
  const start = writeBoard(pattern.after(path));
  const solution = reversed(path);
  const moves = Array.from({ length: moveCount }, (): Move => pick(allMoves(pattern), random));
  const solves = Array.from({ length: resultCount }, (_, day) => ({
    at: 1.7e12 + day * 864e5,
    moves: 300,
    ms: 123_456,
  }));
  saves.write(ROTATION_GAMES.open, id, {
    ...newRecord(goal, start, 'full', solution),
    par: solution.length,
    moves,
  });
  saves.write(SAVED_RESULTS, resultsId(goal, false), { solves, best: { goal, start, moves: solution } });
  saves.write(SAVED_LAST_ADDRESSES, 'latest', `pattern=${id}`);
  return storage;
}
