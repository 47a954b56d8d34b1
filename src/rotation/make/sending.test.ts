import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replyWords } from '../../common/comparison.ts';
import { settled } from '../../core/doubles.support.ts';
import { openTab } from '../../core/play.support.ts';
import { InputError } from '../../model/input-error.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { mangled } from '../../model/rotation/boards.support.ts';
import { allMoves, reversed } from '../../model/rotation/move.ts';
import { addressIn } from '../../reader/link.ts';
import { stamped } from '../../reader/link-stamp.ts';
import { riddleMessage } from '../riddles/message.ts';
import { PlainSearch } from '../riddles/plain-search.support.ts';
import { edit, findMix, reopen, startFrom } from './commands.ts';
import { listCreations } from './creations.ts';
import { mixPicture } from './mixer.ts';
import { prepareToSend } from './sending.ts';

const EGG = 'SYYS/YRRY/YRRY/SYYS';
const FROG = 'GGYYGG/GVGGVG/GGGGGG/GRRRRG/YGGGGY/GGYYGG';

async function making(picture, moves, words = {}) {
  const tab = await openTab('make');
  startFrom(tab.controller, picture);
  if (moves) tab.play(moves);
  edit(tab.controller, words);
  await settled();
  return tab;
}

const send = (tab) => prepareToSend(tab.controller, tab.shown.details.creation);
const linkOf = async (tab) => `https://example.org/#${stamped((await send(tab)).address)}`;

/** Whether a plain search needs exactly that many moves. */
function takes(count, start, goal) {
  const search = new PlainSearch(goal);
  const board = start.cells.join('');
  return search.canBeDoneIn(count, board) && !search.canBeDoneIn(count - 1, board);
}

describe('the shortest way', () => {
  test('agrees with a plain search, before and after the last move, however quick the moves', async () => {
    const moves = fc.array(fc.constantFrom(...allMoves(readBoard(EGG))), { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(moves, async (mix) => {
        const { board, goal, details } = (await making(EGG, mix.join(' '))).shown;
        expect(takes(details.shortest, board, goal)).toBe(true);
        expect(takes(details.shortestBefore, goal.after(mix.slice(0, -1)), goal)).toBe(true);
      }),
    );
  });

  test('is given up where the friend’s game would give up, and then nothing is sent', async () => {
    const picture = 'BOGPRSYV/OGPRSYVB/GPRSYVBO/PRSYVBOG/RSYVBOGP/SYVBOGPR/YVBOGPRS/VBOGPRSY';
    const tab = await openTab('make');
    startFrom(tab.controller, picture);
    const moves = [0, 1, 2].flatMap((round) =>
      [0, 3, 5, 6].map((line) => `L${(line + round) % 8} U${(line * 3 + round) % 8}`),
    );
    tab.play(moves.join(' '));
    await expect(send(tab)).rejects.toThrow('too long for the game to prove');
  });

  test('is tried again for Share after the worker has failed', async () => {
    const tab = await openTab('make');
    const { maker } = tab.context;
    maker.make = () => Promise.reject(new Error('stopped'));
    tab.play('L0');
    await settled();
    expect(tab.shown.details.shortest).toBe('failed');
    delete maker.make;
    expect((await send(tab)).message).toContain('in 1 move?');
  });
});

describe('Mix for me', () => {
  test.each([
    [EGG, 2],
    [EGG, 4],
    ['SRSRS/RRRRR/RRRRR/SRRRS/SSRSS', 3],
    ['BBYBBBY/YRRRYBB/BBYBBYB', 5],
    [FROG, 4],
    [FROG, 6],
  ])('makes of %s a riddle of %i, which defeats the greedy player from 3 up', (picture, length) => {
    const goal = readBoard(picture);
    const start = goal.after(mixPicture({ picture, length, seed: length }));
    expect(takes(length, start, goal)).toBe(true);
    expect(length >= 3 && new PlainSearch(goal).greedWins(start.cells.join(''))).toBe(false);
  });

  test.each(['BBBBB/BRBRB/BBBBB/BBBBB/BBBBB', 'SSS/YYY/GGG', 'VVVV/VYYV/VYYV/VVVV'])(
    'reaches five moves on %s, where a scramble often has a shortcut',
    (picture) => {
      const goal = readBoard(picture);
      for (const seed of [1, 2, 3])
        expect(takes(5, goal.after(mixPicture({ picture, length: 5, seed })), goal)).toBe(true);
    },
  );

  test('gives the longest riddle of a picture that has none so long', async () => {
    // The one red dot is never more than one row and one column from home.
    const tab = await making('RBB/BBB/BBB');
    expect(await findMix(tab.controller, 8)).toHaveLength(2);
  });
});

describe('sending', () => {
  test.each([
    ['BB/BB', 'L0', {}, 'second colour'],
    [EGG, '', {}, 'not mixed yet'],
    [EGG, 'L0 R0', {}, 'not mixed yet'],
    [EGG, 'L0', { title: 'x'.repeat(41) }, 'title is 1 character too long'],
    [EGG, 'L0', { message: '🎂'.repeat(143) }, 'message is 3 characters too long'],
  ])('%s after "%s" says what to do first (%#)', async (picture, moves, words, advice) => {
    await expect(send(await making(picture, moves, words))).rejects.toThrow(advice);
  });

  test('the friend wins a star, and the reply has the score but not the message', async () => {
    const maker = await making(EGG, 'L0 U1', { title: ' For  you ', message: 'Happy\nbirthday!' });
    const link = await linkOf(maker);
    expect(link).not.toMatch(/happy|birthday/i);
    const friend = await openTab(addressIn(link));
    friend.play(reversed(maker.played).join(' '));
    expect(friend.shown).toMatchObject({
      title: 'For you',
      details: { award: 'star', riddle: { message: 'Happy birthday!' } },
    });
    const reply = riddleMessage(friend.shown, friend.shown.record.result, friend.saves);
    await maker.controller.open(reply.address);
    expect(replyWords(maker.shown)).toBe('Your friend solved your riddle in 2 moves.');
    expect(maker.shown.details.riddle).toMatchObject({ name: 'For you', message: undefined });
    expect(replyWords((await openTab(reply.address)).shown)).toBeUndefined();
  });

  test('a riddle that was sent is kept when the next is made from it, unless it is opened to be edited', async () => {
    const tab = await making(EGG, 'L0', { title: 'For Sam' });
    const titles = () => listCreations(tab.saves).map(([, { title, mix }]) => `${title} ${mix}`);
    await send(tab);
    tab.play('U1');
    edit(tab.controller, { title: 'For Kim' });
    expect(titles()).toEqual(['For Kim L0,U1', 'For Sam L0']);
    reopen(tab.controller, listCreations(tab.saves)[1][0]);
    edit(tab.controller, { title: 'For Lee' });
    expect(titles().sort()).toEqual(['For Kim L0,U1', 'For Lee L0']);
  });

  test('a link with a message of the first version opens', async () => {
    const link =
      '#start-125-d8f&riddle=own&message=1ltAf2Z3o3o3x3W1a3h3q3s3g3c3Z3x3X1W1zWe4&name=For~20you&start=RRRR/RRRR/SRYR/RRSR&goal=YRSR/RRRR/RRRR/SRRR';
    const { riddle } = (await openTab(addressIn(link))).shown.details;
    expect([riddle.name, riddle.message, riddle.solution.length]).toEqual([
      'For you',
      'Happy birthday! 🎂',
      4,
    ]);
  });

  test('any title and message arrive as they were written, also through a mail', async () => {
    const word = fc.oneof(
      fc.constantFrom(
        '<b>',
        '&vs=1',
        '100%',
        '~7E',
        '#',
        'https://example.org/?a',
        '👩‍👩‍👧',
        '🇬🇧',
        'שלום',
        'é',
      ),
      fc.stringMatching(/^[!-~]{1,8}$/),
    );
    const text = (most) => fc.array(word, { minLength: 1, maxLength: most }).map((words) => words.join(' '));
    await fc.assert(
      fc.asyncProperty(text(1), text(5), async (title, message) => {
        const link = await linkOf(await making(EGG, 'L0', { title, message }));
        const mailed = `${link.replace(/.{70}/g, '$&\r\n> ')}. See you!`;
        const { riddle } = (await openTab(addressIn(mailed))).shown.details;
        expect([riddle.name, riddle.message]).toEqual([title, message]);
      }),
    );
  });

  test('a mangled link gives a puzzle or a reason, and never another message', async () => {
    const link = await linkOf(await making(EGG, 'L0 U1', { title: 'Egg', message: '🎂 '.repeat(70) }));
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(mangled(fc.constant(link)), async (text) => {
        const tab = await openTab('make');
        const warning = await Promise.resolve()
          .then(() => tab.controller.open(addressIn(text)))
          .catch((error) => expect(error).toBeInstanceOf(InputError) && 'refused');
        const { message = '' } = tab.shown.details.riddle ?? {};
        seen.add(warning?.slice(0, 11) ?? 'opened');
        expect(['', '🎂 '.repeat(70).trim()]).toContain(message);
      }),
      { numRuns: 300 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(['refused', 'opened', 'The message']));
  });

  test('a link that is cut anywhere is refused, rather than opened with half a message', async () => {
    const link = await linkOf(await making(EGG, 'L0', { message: 'Hello' }));
    for (let end = link.indexOf('start-') + 6; end < link.length; end++)
      expect(() => addressIn(link.slice(0, end))).toThrow('cut short');
  });
});
