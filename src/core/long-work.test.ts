import { expect, test } from 'vitest';
import { writeBackup } from '../storage/backup.ts';
import { settled, silentSolver } from './doubles.support.ts';
import { openTab } from './play.support.ts';
import { backUp, resetProgress, restore } from './progress.ts';
import { listGames } from './recent-games.ts';
import { newRecord } from './record.ts';

const COUNT = 700;
const BACKUP = writeBackup(
  Array.from({ length: COUNT }, (_, index) => {
    const record = { ...newRecord('AB/CD', 'BA/CD', 'full'), moves: ['U0'], dealtAt: index };
    return {
      shelf: 'recent-game',
      id: `${index}`,
      data: { address: 'start=BA/CD', title: 'A game', record },
    };
  }),
).join('');

/** A tab whose clock runs on by a millisecond each time that it is read, so that a long list takes long. */
async function slowTab() {
  const tab = await openTab('pattern=plus', silentSolver);
  let now = tab.clock.now();
  tab.clock.now = () => now++;
  tab.clock.nextTask = settled;
  return tab;
}

async function progressOf(work) {
  const shares = [];
  await work((done) => shares.push(done));
  return shares;
}

test('Restore, Recent games and Back up pause often, and their progress only rises', async () => {
  const { controller } = await slowTab();
  for (const work of [
    (progress) => restore(controller, BACKUP, progress),
    (progress) => restore(controller, BACKUP, progress),
    (progress) => listGames(controller, progress),
    (progress) => backUp(controller, progress),
  ]) {
    const shares = await progressOf(work);
    expect(shares.length).toBeGreaterThan(20);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0] < 0.1, shares.at(-1) > 0.9, shares.at(-1) <= 1]).toEqual([true, true, true]);
  }
  expect((await listGames(controller)).games).toHaveLength(COUNT);
});

test('a game that is played during a restore loses nothing, and nor does the restore', async () => {
  const tab = await slowTab();
  let deals = 0;
  await restore(tab.controller, BACKUP, () => {
    tab.scramble('L0');
    deals++;
  });
  expect(await tab.recent()).toHaveLength(COUNT + deals - 1);
  expect(tab.told).toEqual([]);
});

test('a restore stores its games as it goes', async () => {
  const tab = await slowTab();
  const stored = new Set();
  await restore(tab.controller, BACKUP, () => stored.add(tab.browser.archive.values.size));
  expect([...stored]).toEqual([0, 250, 500, COUNT]);
});

test('a reset that is asked for during a restore comes after it, and leaves nothing', async () => {
  const tab = await slowTab();
  const resets = [];
  await restore(
    tab.controller,
    BACKUP,
    () => resets.length === 0 && resets.push(resetProgress(tab.controller)),
  );
  await Promise.all(resets);
  expect([resets.length, await tab.recent()]).toEqual([1, []]);
});
