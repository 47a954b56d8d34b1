import { describe, expect, test, vi } from 'vitest';
import { outcomeOf, replyWords } from '../../common/comparison.ts';
import { settled } from '../../core/doubles.support.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { resetProgress } from '../../core/progress.ts';
import { showSolution } from '../../core/replay.ts';
import { DAY_MS } from '../../model/calendar.ts';
import { pick, seededRandom } from '../../model/random.ts';
import { numberedJunction } from './collection.ts';
import { junctionMessage } from './message.ts';
import { movesFrom, pressed, searchAll, shortestWay } from './plain-junction.support.ts';
import { refusalWords, starWords } from './view/words.tsx';
import { leaveJunction } from './way-back.ts';

const FORE_AND_AFT = numberedJunction(32);
const FORE_AND_AFT_KNOWN = searchAll(FORE_AND_AFT.start, FORE_AND_AFT.goal);

const awardOf = ({ shown: { details } }) => details.awards[details.number - 1];

function win(tab, moves = numberedJunction(tab.shown.details.number).solution) {
  tab.controller.tryAgain();
  tab.play(moves.join(' '));
  expect(tab.shown.isFreshWin).toBe(true);
  return tab;
}

/** A win of Fore and Aft in the most moves. */
function longWay(position = FORE_AND_AFT.start) {
  const { most } = FORE_AND_AFT_KNOWN.get(position);
  if (most === 0) return [];
  const [rock, next] = movesFrom(position).find(([, each]) => FORE_AND_AFT_KNOWN.get(each).most === most - 1);
  return [rock, ...longWay(next)];
}

describe('addresses', () => {
  test('without a number, it opens the first junction that is not solved', async () => {
    const browser = new TestBrowser();
    for (const number of [1, 3]) win(await browser.open(`junction=${number}`));
    expect((await browser.open('junction')).shown.address).toBe('junction=2');
  });

  test.each(['Junction=12', 'junction= 012 ', 'junction=12&fbclid=x'])(
    '%s is junction 12',
    async (address) => {
      expect((await openTab(address)).shown.address).toBe('junction=12');
    },
  );

  test.each(['0', '33', '1.5', 'today'])('there is no junction %s', (text) =>
    expect(openTab(`junction=${text}`)).rejects.toThrow(
      `There is no junction "${text}": give a number from 1 to 32.`,
    ),
  );

  test('the tab leads to the last junction, and River to the river as it was left', async () => {
    const browser = new TestBrowser();
    const tab = await browser.open('pattern=plus');
    for (const address of ['traffic-jam=2,3&pupil', 'junction=4', 'junction=5', 'pattern=plus'])
      await tab.controller.open(address);
    const later = await browser.open();
    await later.resume('traffic-jam');
    expect([later.shown.address, leaveJunction(later.controller, 'junction=5')]).toEqual([
      'junction=5',
      'traffic-jam=2,3&pupil',
    ]);
  });
});

describe('awards', () => {
  test('a hint puts the star off until the next day, also after Start over', async () => {
    const tab = await openTab('junction=5');
    await tab.hint();
    expect([awardOf(win(tab)), awardOf(win(tab))]).toEqual(['hinted', 'hinted']);
    await tab.clock.pass(DAY_MS);
    expect(awardOf(win(tab))).toBe('star');
    tab.controller.undo();
    await tab.hint();
    expect([win(tab).shown.details.award, awardOf(tab)]).toEqual(['hinted', 'star']);
  });

  test('a try that had a hint before midnight does not promise the star', async () => {
    const tab = await openTab('junction=5');
    const [first, ...rest] = numberedJunction(5).solution;
    await tab.hint();
    tab.play(`${first}`);
    await tab.clock.pass(DAY_MS);
    expect(starWords(tab.shown)).toBe('This try has had a hint. Start over for the star.');
    tab.play(rest.join(' '));
    expect(awardOf(tab)).toBe('hinted');
    tab.controller.tryAgain();
    expect(starWords(tab.shown)).toContain('That wins a star.');
  });

  test('Undo is free', async () => {
    const tab = await openTab('junction=9');
    tab.play('7 6');
    tab.controller.seek(0);
    tab.play(numberedJunction(9).solution.join(' '));
    expect(awardOf(tab)).toBe('star');
  });

  test('Fore and Aft gives its star only for 46 moves', async () => {
    const tab = await openTab('junction=32');
    expect([win(tab, longWay()).shown.moveCount, awardOf(tab)]).toEqual([58, 'solved']);
    expect(awardOf(win(tab, shortestWay(FORE_AND_AFT.start, FORE_AND_AFT_KNOWN)))).toBe('star');
  });

  test('only the win that finishes a set says so', async () => {
    const browser = new TestBrowser();
    const finishes = [];
    for (const number of [31, 32, 32])
      finishes.push(win(await browser.open(`junction=${number}`)).shown.details.finishesSet);
    expect(finishes).toEqual([false, true, false]);
  });

  test('awards and unfinished games are in a backup, and Reset forgets them', async () => {
    const tab = win(await openTab('junction=3'));
    await tab.controller.open('junction=12');
    tab.play(numberedJunction(12).solution.slice(0, 4).join(' '));
    const other = await openTab('junction=12');
    await other.restore(await tab.backUp());
    const progress = () => [other.shown.moveCount, other.shown.details.awards.filter(Boolean)];
    expect(progress()).toEqual([4, ['star']]);
    await resetProgress(other.controller);
    expect(progress()).toEqual([0, []]);
  });
});

describe('hints', () => {
  test.each([4, 9, 11, 21, 30, 31, 32])(
    'in junction %i they are exact wherever random play leads',
    async (number) => {
      const { start, goal } = numberedJunction(number);
      const known = number === 32 ? FORE_AND_AFT_KNOWN : searchAll(start, goal);
      const random = seededRandom(number);
      const tab = await openTab(`junction=${number}`);
      for (let round = 0; round < 8; round++) {
        tab.controller.tryAgain();
        for (const path = [start]; path.at(-1) !== goal; ) {
          const hint = await tab.hint();
          const count = path.toReversed().findIndex((position) => known.get(position).fewest < Infinity);
          const remaining = known.get(path.at(-1 - count)).fewest;
          expect(hint).toMatchObject(
            count > 0 ? { kind: 'undo', count, remaining } : { kind: 'move', remaining },
          );
          if (count === 0) expect(known.get(pressed(path.at(-1), hint.move)).fewest).toBe(remaining - 1);
          const [rock, next] = pick(movesFrom(path.at(-1)), random) ?? [];
          if (!rock) break;
          tab.controller.play(rock);
          path.push(next);
        }
      }
    },
  );

  test('a long search lets the page go on, and a move made meanwhile drops its hint', async () => {
    const tab = await openTab('junction=32');
    // On this clock the work takes time, so the search has to pause.
    let now = tab.clock.now();
    tab.clock.now = () => now++;
    expect(await tab.hint()).toBeUndefined();
    tab.play(`${FORE_AND_AFT.solution[0]}`);
    await tab.clock.pass(5000);
    expect([tab.shown.moveCount, tab.shown.hint]).toEqual([1, undefined]);
    expect(await tab.hint()).toMatchObject({ kind: 'move', remaining: 45 });
  });

  test('many presses share one search, which ends when the player leaves', async () => {
    const tab = await openTab('junction=32');
    let readings = 0;
    const now = tab.clock.now();
    tab.clock.now = () => now + readings++;
    const pauses = vi.spyOn(tab.clock, 'after');
    const countPauses = () => pauses.mock.calls.filter(([ms]) => ms === 0).length;
    for (let press = 0; press < 5; press++) await tab.hint();
    expect(countPauses()).toBe(1);
    await tab.controller.open('junction=1');
    await tab.clock.pass(5000);
    expect(countPauses()).toBe(1);
  });

  test('Show solution backs out of a jam, and wins', async () => {
    const tab = await openTab('junction=9');
    tab.play('7 6');
    showSolution(tab.controller);
    await settled();
    await tab.clock.pass(60_000);
    expect([tab.shown.moveCount, awardOf(tab)]).toEqual([11, 'hinted']);
  });
});

test('a blocked arrow that must still make room for another is not told that it has arrived', async () => {
  const tab = await openTab('junction=4');
  tab.play('3 13 12 14');
  expect([`${tab.shown.board}`, `${tab.shown.goal}`]).toEqual(['##^##/##v##/><>.<', '##^##/##.##/<<v>>']);
  expect(refusalWords(tab.shown, 12)).toMatch(/^That arrow cannot move\./);
});

describe('sharing', () => {
  const messageOf = ({ shown }) => junctionMessage(shown, shown.record.result);

  test('the message shows the start, and its link is a challenge that can be answered', async () => {
    const sender = win(await openTab('junction=32'), longWay());
    const { message, address } = messageOf(sender);
    expect(message.split('\n')).toEqual([
      'Traffic Jam, Junction 32: all across in 58 moves, no hints.',
      '↘️↘️↘️⬜⬜',
      '↘️↘️↘️⬜⬜',
      '↘️↘️🟤↖️↖️',
      '⬜⬜↖️↖️↖️',
      '⬜⬜↖️↖️↖️',
      'Can you beat that?',
    ]);
    const friend = win(await openTab(address));
    expect([outcomeOf(friend.shown.record.result, friend.shown.challenge), awardOf(friend)]).toEqual([
      'You won by 12',
      'star',
    ]);
    await sender.controller.open(messageOf(friend).address);
    expect(replyWords(sender.shown)).toBe('You took 58, your friend 46.');
  });

  test('a challenge leaves the own game alone, and one whose moves do not win is not believed', async () => {
    const { address } = messageOf(win(await openTab('junction=5')));
    const tab = await openTab('junction=5');
    tab.play(`${numberedJunction(5).solution[0]}`);
    await tab.controller.open(address);
    win(tab);
    await tab.controller.open('junction=5');
    expect(tab.shown.moveCount).toBe(1);
    expect(await tab.controller.open(address.replace('=5', '=6'))).toContain("without your friend's score");
    expect([tab.shown.address, tab.shown.challenge]).toEqual(['junction=6', undefined]);
  });
});

test.each([
  ['another shape', { start: '#v#>..#.#' }],
  ['other arrows', { start: '#v#/>.</#.#' }],
  ['an illegal move', { moves: [6] }],
])('a saved game with %s is set aside, and the junction opens at its start', async (_, damage) => {
  const browser = new TestBrowser();
  (await browser.open('junction=1')).play('2');
  const [key, text] = [...browser.stored].find(([name]) => name.includes('junction-game'));
  const saved = JSON.parse(text);
  browser.stored.set(
    key,
    JSON.stringify({ ...saved, data: { ...saved.data, moves: [], solution: null, ...damage } }),
  );
  const tab = await browser.open('junction=1');
  expect([`${tab.shown.board}`, tab.told.length]).toEqual(['#v#/>../#.#', 1]);
});
