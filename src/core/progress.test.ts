import { describe, expect, test } from 'vitest';
import { settled, silentSolver } from './doubles.support.ts';
import { refuse } from './fixtures.support.ts';
import { openTab, TestBrowser } from './play.support.ts';
import { backUp, resetProgress, resetWarning } from './progress.ts';

const winsOf = ({ shown }) => shown.details.results.unaided?.solves.length;

/** A tab with a game in the archive, a race solve there too, and a black square. */
async function tabWithArchive() {
  const tab = (await openTab('race=2x2')).scramble().win();
  await tab.controller.open('pattern=plus');
  tab.scramble('L0 R0').scramble().win().scramble();
  await settled();
  return tab;
}

describe('with the database down', () => {
  test('a backup names what it could not reach, and has the rest', async () => {
    const tab = await tabWithArchive();
    expect((await backUp(tab.controller)).unreached).toBe('');
    tab.browser.archive.isDown = () => true;
    const { pieces, unreached } = await backUp(tab.controller);
    expect(unreached).toBe('the older games in Recent games and the race solves');
    const other = await openTab();
    await other.restore(pieces.join(''));
    expect(winsOf(other)).toBe(1);
  });

  test('a reset says what may return', async () => {
    const tab = await tabWithArchive();
    tab.browser.archive.isDown = () => true;
    await expect(resetProgress(tab.controller)).rejects.toThrow(/Recent games and the race solves could not/);
    expect(winsOf(tab)).toBeUndefined();
  });

  test('a restore says what it could not store', async () => {
    const other = await openTab();
    other.browser.archive.isDown = () => true;
    expect(await other.restore(await (await tabWithArchive()).backUp())).toBe(
      'Part of the backup is restored, and merged with what was here. Not all of its race solves could be stored. Keep the file.',
    );
    expect(await other.recent()).toHaveLength(2);
  });
});

test('a backup says so if it leaves out what it cannot read, or cannot list the saves', async () => {
  const stored = new Map([['gradual-insanity:game:heart', '{"version":2}']]);
  const backUpOf = async (options) => backUp((await new TestBrowser(options).open()).controller);
  expect(await backUpOf({ stored })).toMatchObject({ hasUnreadable: true, unreached: '' });
  expect((await backUpOf({ faults: { keys: refuse } })).unreached).toContain("this browser's storage");
});

test("a backup's game with an impossible date is set aside, and the rest is restored", async () => {
  const tab = (await openTab('pattern=rainbow', silentSolver)).scramble('L0').scramble('L1').scramble();
  const other = await openTab();
  const text = (await tab.backUp()).replace(/"playedAt":\d+/, '"playedAt":9e15');
  expect(await other.restore(text)).toContain('1 damaged game, now set aside');
  expect(await other.recent()).toHaveLength(1);
  expect([...other.browser.stored.values()].join()).toContain('"playedAt":9000000000000000');
});

describe('one scramble is one solve', () => {
  test('after a backup in mid-game, a win, a reset, a restore and a win', async () => {
    const tab = (await openTab()).scramble('L0 R0');
    const backup = await tab.backUp();
    await resetProgress(tab.win().controller);
    await tab.restore(backup);
    expect(winsOf(tab.win())).toBe(1);
  });

  test.each([
    ['pattern=plus', winsOf],
    ['race=4x4', ({ shown }) => shown.details.results.solves.length],
  ])('when %s is finished on two devices, and restored', async (address, count) => {
    const here = (await openTab(address)).scramble('L0 R0');
    const there = await openTab(address);
    await there.restore(await here.backUp());
    await there.clock.pass(5000);
    for (const tab of [here, there]) tab.win();
    await here.restore(await there.backUp());
    await settled();
    expect([count(here), count(there)]).toEqual([1, 1]);
  });
});

test('the warning before a reset names all that it forgets', async () => {
  expect(resetWarning((await openTab()).controller)).toMatch(
    /all games.*stars.*streak.*race solves.*course.*class's table/,
  );
});
