import { describe, expect, test } from 'vitest';
import { winMessage } from '../common/share-message.ts';
import { silentSolver } from '../core/doubles.support.ts';
import { FIELDS, openTab } from '../core/play.support.ts';
import { orInputError } from '../model/input-error.ts';
import { writeBoard } from '../model/rotation/board-text.ts';
import { ROTATION_CODES } from '../rotation/board/rules.ts';
import { readPuzzleText } from '../rotation/pasted.ts';
import { playedGame, solveOfGame } from '../rotation/race/race.support.ts';
import { readRace } from '../rotation/race/race.ts';
import { rivalAddress } from '../rotation/race/solve-link.ts';
import { linkIn } from './find-link.ts';
import { addressIn } from './link.ts';
import { stamped } from './link-stamp.ts';

const SITE = 'https://example.org/games/dots/';

async function challengeAt(address) {
  const { shown } = (await openTab(address, silentSolver)).scramble().win();
  return winMessage(ROTATION_CODES, shown, shown.record.result).address;
}

const ADDRESSES = [
  await challengeAt('pattern=rainbow'),
  await challengeAt('numbered=5x4'),
  await challengeAt('riddle=12'),
  rivalAddress(solveOfGame(playedGame(readRace('4x4'), 1, 40))),
  'start=🟥🟨🟥/🟨🟥🟨/🟥🟥🟨&goal=🟥🟥🟥/🟥🟥🟨/🟨🟨🟨',
  'start=2,1,3,4/5,6,7,8/9,10,11,12&goal=1,2,3,4/5,6,7,8/9,10,11,12',
  'traffic-jam=12,12&aids&pupil',
  'riddle=12',
];

const linkOf = (address) => new URL(`#${address}`, SITE).href;
const pasted = (text) => addressIn(linkIn(text, FIELDS) ?? text);
const wrapped = (text, width) => text.match(new RegExp(`.{1,${width}}`, 'g'));

describe.each([
  ['of an earlier release', (address) => address],
  ['with a stamp', stamped],
])('a link %s', (_, write) => {
  test('is rejoined where mail has wrapped or quoted it', () => {
    for (const address of ADDRESSES) {
      for (let width = 64; width <= 72; width++) {
        const lines = wrapped(linkOf(write(address)), width);
        const inSentence = wrapped(`Can you beat that? ${linkOf(write(address))}`, width);
        const messages = [
          lines.join('\n'),
          ['Hello,', '', ...lines, 'See you soon'].join('\r\n'),
          ['Try this:', ...lines, '', '100% fun'].map((line) => `> ${line}`).join('\n'),
          inSentence.join('\n'),
        ];
        for (const message of messages) expect(pasted(message), message).toBe(address);
      }
    }
  });

  test.each([
    ':',
    '*',
    '»',
    '/',
    '😀',
    'ℹ️',
    '👍🏽!',
    '\u200b',
    '?utm_source=x&a=50%',
    '_',
    '。',
    '/?fbclid=1',
  ])('is the same with %j after it', (ending) => {
    for (const address of ADDRESSES) {
      const text = linkOf(write(address)) + ending;
      expect([pasted(`Look: ${text} thanks`), addressIn(new URL(text).hash)]).toEqual([address, address]);
    }
  });

  test('is read by the solver, wrapped too', async () => {
    const { start, goal } = readPuzzleText(wrapped(linkOf(write(ADDRESSES[0])), 64).join('\n'));
    expect(ADDRESSES[0]).toContain(`start=${writeBoard(start)}&goal=${writeBoard(goal)}&`);
    const riddle = readPuzzleText(linkOf(write(ADDRESSES[2])));
    expect(riddle.start).toEqual((await openTab('riddle=12')).shown.start);
  });
});

describe('a link with a stamp', () => {
  test('that is cut anywhere says so, or opens its own puzzle and says that the score is lost', async () => {
    const tab = await openTab(undefined, silentSolver);
    for (const address of ADDRESSES) {
      await tab.controller.open(address);
      const { goal } = tab.shown;
      const link = linkOf(stamped(address));
      for (let end = link.indexOf('#') + '#start-'.length; end < link.length; end++) {
        const read = orInputError(() => pasted(`${link.slice(0, end)} and so on`));
        if (read instanceof Error) expect(read.message).toContain('cut short');
        else
          expect([await tab.controller.open(read), tab.shown.goal]).toEqual([
            expect.stringContaining('cut short'),
            goal,
          ]);
      }
    }
  });

  test('is whole in an address bar, which turns the ends of its lines into spaces', () => {
    for (const address of ADDRESSES) {
      const { hash } = new URL(`${SITE}#${wrapped(stamped(address), 7).join(' ')} see you`);
      expect(addressIn(hash)).toBe(address);
    }
  });

  test.each([
    [
      '#start-32-h1q&riddle=2026-12-28&again&vs=10CCJ',
      { challenge: { moves: ['L3', 'L3', 'D4'], isRepeat: true } },
    ],
    [
      '#start-44-anm&race=3x2&vs=1vyeyZigY2q5402350412201p16q1Ag2',
      { details: { rival: { solve: { moves: 4, isSeen: true } } } },
    ],
  ])('from the real game, %s, is whole and opens', async (link, shown) => {
    const address = addressIn(link);
    expect(`#${stamped(address)}`).toBe(link);
    expect((await openTab(address)).shown).toMatchObject(shown);
  });

  test('can have a field added or changed by hand', () => {
    const link = linkOf(stamped('traffic-jam=3,5'));
    expect([`${link}&aids`, link.replace('3,5', '4,5')].map(addressIn)).toEqual([
      'traffic-jam=3,5&aids',
      'traffic-jam=4,5',
    ]);
  });
});

test.each([' ', '\n\n'])('a link of an earlier release is rejoined where %j has broken its start', (gap) => {
  const link = linkOf(ADDRESSES[0]);
  expect(pasted(`Look: ${link.slice(0, 64)}${gap}${link.slice(64)} bye`)).toBe(ADDRESSES[0]);
});

test('a board on the line after a whole link is not taken for more of it', () => {
  const link = `${SITE}#start=BCA/DEF/GHI&goal=ABC/DEF/GHI`;
  expect(linkIn(`${link}\nBO/OB`, FIELDS)).toBe(new URL(link).hash);
});
