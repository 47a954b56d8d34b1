import { describe, expect, test } from 'vitest';
import { settled } from '../../core/doubles.support.ts';
import { fixture, refuse } from '../../core/fixtures.support.ts';
import { tidySaves } from '../../core/housekeeping.ts';
import { openTab, TestBrowser } from '../../core/play.support.ts';
import { resetProgress } from '../../core/progress.ts';
import { listGames, openListed } from '../../core/recent-games.ts';
import { writeBoard } from '../../model/rotation/board-text.ts';
import { addressIn } from '../../reader/link.ts';
import { linkToBoardOnShow } from '../patterns/level.ts';
import { deleteCreation, edit, findMix, reopen, startFrom } from './commands.ts';
import { listCreations, openCreation } from './creations.ts';
import { History } from './history.ts';
import { playOwnPattern } from './make.support.ts';
import { painted, paintingOf, recoloured, resized } from './painting.ts';
import { readPicture } from './pasted-picture.ts';

const SEA = 'BOB/BBB/GBB';
const SKY = 'BOB/BBB/GBS';
const listed = ({ saves }) => listCreations(saves).map(([, { title, picture }]) => `${title} ${picture}`);

async function making(picture = SEA) {
  const tab = await openTab('make');
  startFrom(tab.controller, picture);
  return tab;
}

describe('painting', () => {
  test('a mirror paints both sides, and Recolour all dots of a colour', () => {
    const brush = { colour: 'R', isMirrored: true };
    expect(painted({ picture: SEA }, [3], brush).picture).toBe('BOB/RBR/GBB');
    expect(painted({ picture: SEA }, [3], { ...brush, isMirrored: false }).picture).toBe('BOB/RBB/GBB');
    expect(recoloured({ picture: SEA }, 0, 'Y').picture).toBe('YOY/YYY/GYY');
  });

  test('a picture grows in its background colour, and has its paint back after being smaller', async () => {
    const tab = await making('SOS/SSS/GSS');
    edit(tab.controller, resized(openCreation(tab.saves), { rows: 2, columns: 2 }));
    const small = openCreation((await tab.browser.open()).saves);
    expect([small.picture, resized(small, { rows: 3, columns: 4 }).picture]).toEqual([
      'SO/SS',
      'SOSS/SSSS/GSSS',
    ]);
  });

  test('Undo takes back a stroke at a time, and never paints over another creation', async () => {
    const tab = await making();
    const history = new History(tab.controller, paintingOf);
    for (const stroke of [[0, 1, 2], [0], [8]]) {
      history.beginStep();
      for (const cell of stroke) history.change((painting) => painted(painting, [cell], { colour: 'R' }));
    }
    history.undo();
    expect(writeBoard(tab.shown.goal)).toBe('RRR/BBB/GBB');
    startFrom((await tab.browser.open()).controller, 'RRR/BBB/GBB');
    history.undo();
    expect([history.canUndo, openCreation(tab.saves).picture]).toEqual([false, 'RRR/BBB/GBB']);
  });

  test('the mix outlasts a new dot, and lacks a line only while that is cut off', async () => {
    const tab = await making();
    tab.play('L0 U2 D0');
    edit(tab.controller, { picture: SKY });
    expect(tab.played).toEqual(['L0', 'U2', 'D0']);
    edit(tab.controller, resized({ picture: SKY }, { rows: 3, columns: 2 }));
    expect(tab.played).toEqual(['L0', 'D0']);
    edit(tab.controller, { picture: SKY });
    expect(tab.played).toEqual(['L0', 'U2', 'D0']);
  });

  test('Undo brings back the moves that a smaller size has dropped, and keeps those that were made since', async () => {
    const tab = await making();
    const history = new History(tab.controller, paintingOf);
    history.change((painting) => painted(painting, [0], { colour: 'R' }));
    tab.play('L0 U2');
    history.beginStep();
    history.change((painting) => resized(painting, { rows: 2, columns: 2 }));
    for (const picture of ['ROB/BBB/GBB', SEA]) {
      history.undo();
      expect([writeBoard(tab.shown.goal), tab.played]).toEqual([picture, ['L0', 'U2']]);
    }
  });
});

describe('a pasted grid', () => {
  test.each([
    ['🟥🟨\n🟦🟩', 'RY/BG'],
    ['\uFEFF❤️ 💜\r\n\r\n❤ 🩷 \r\n', 'RV/RP'],
    ['Wordle 1,234 2/6\n\n⬛🟨⬛\n🟩🟩🟩\nhttps://example.org/', 'BYB/GGG'],
    ['⬛🟦\n⬜🟫', 'VB/SO'],
    ['🟥🔴\n🐱🟥', 'RB/OR'],
    ['🟥🟨\n🟥🟥 3/6', 'RY/RR'],
    ['🟥🟨/🟦🟩', 'RY/BG'],
    ['ry/yr', 'RY/YR'],
  ])('%j is %s', (text, picture) => expect(readPicture(text)).toBe(picture));

  test.each([
    ['', 'no grid'],
    ['🟥🟦', 'no grid'],
    ['https://example.org/#riddle=3', 'no grid'],
    ['🟥🟦\n🟥', 'Row 2 has 1 dot'],
    ['🟥🟥\n🟥🟥🟥', 'Row 2 has 3 dots'],
    ['🐱🐶🐭\n🐹🐰🦊\n🐻🐼🐨', 'at most 8 colours'],
    [`${'🟥'.repeat(21)}\n`.repeat(2), '2 to 20'],
    ['🟥'.repeat(20_000), 'too long'],
  ])('is refused with its cause (%#)', (text, cause) => expect(() => readPicture(text)).toThrow(cause));
});

describe('what is made', () => {
  test('is listed from its first change, survives a reload, and is not touched by beginning another', async () => {
    const tab = await openTab('make');
    expect([listed(tab), new Set(tab.shown.goal.cells).size]).toEqual([[], 2]);
    startFrom(tab.controller, SEA);
    tab.play('L0 U0');
    tab.controller.undo();
    edit(tab.controller, { title: 'Sea', message: 'Hello' });
    const again = await tab.browser.open('make');
    expect([again.played, again.shown.details.creation.message]).toEqual([['L0'], 'Hello']);
    startFrom(again.controller, SKY);
    expect([again.played, listed(again)]).toEqual([[], [`Sea ${SEA}`]]);
    reopen(again.controller, listCreations(again.saves)[0][0]);
    expect(again.played).toEqual(['L0']);
  });

  test('follows another tab, and a drag that is pulled back leaves no move', async () => {
    const first = await making();
    const second = await first.browser.open('make');
    first.play('L0');
    second.play('U0');
    for (const move of ['R2', 'R2']) first.controller.drag(move);
    first.controller.retract();
    await second.controller.open('pattern=plus');
    expect(openCreation(second.saves).mix).toEqual(['L0', 'U0', 'R2']);
  });

  test('is not mixed by an answer that comes after the player has moved', async () => {
    const tab = await making();
    const mixing = findMix(tab.controller, 3);
    tab.play('L0');
    expect([await mixing, tab.played]).toEqual([undefined, ['L0']]);
  });

  test('is backed up whole, and outlasts Reset progress', async () => {
    const tab = await making();
    tab.play('L0');
    edit(tab.controller, { title: 'Sea', message: 'Hello' });
    const there = await openTab('make');
    await there.restore(await tab.backUp());
    await resetProgress(there.controller);
    expect(there.shown.details.creation).toEqual(tab.shown.details.creation);
  });

  test('loses no mix and no words in a restore, and is not copied where it has only gone further', async () => {
    const tab = await making();
    tab.play('L0');
    const backup = await tab.backUp();
    tab.play('U0');
    await tab.restore(backup);
    expect(listed(tab)).toHaveLength(1);
    edit(tab.controller, { mix: ['R2'] });
    await tab.restore(backup);
    expect(listCreations(tab.saves).map(([, { mix }]) => mix)).toEqual([['R2'], ['L0']]);
  });

  test.each([-1000, 1000])('keeps both versions in a restore, however often, %i ms apart', async (ms) => {
    const tab = await openTab();
    const there = await openTab();
    there.clock.systemShift = ms;
    playOwnPattern(tab, 'Here', SEA);
    playOwnPattern(there, 'There', SKY);
    for (const _ of ['once', 'twice']) await tab.restore(await there.backUp());
    expect(listed(tab)).toEqual(
      ms > 0 ? [`There ${SKY}`, `Here (earlier) ${SEA}`] : [`Here ${SEA}`, `There (earlier) ${SKY}`],
    );
  });
});

describe('played as a pattern', () => {
  test('its game moves to Recent games when it is repainted, and can still be played', async () => {
    const tab = await openTab();
    playOwnPattern(tab, 'Sea', SEA);
    const { board } = tab.scramble('L0').shown;
    await tab.controller.open('make');
    expect(tab.shown.details.isBeingPlayed).toBe(true);
    edit(tab.controller, { picture: SKY });
    expect(tab.shown.details.isBeingPlayed).toBe(false);
    const [game] = await tab.recent();
    game.open();
    expect([game.title, tab.shown.board, writeBoard(tab.shown.goal)]).toEqual(['Sea', board, SEA]);
  });

  test('deleting it in another tab leaves its game in Recent games, and this tab on the first pattern', async () => {
    const tab = await openTab();
    const id = playOwnPattern(tab, 'Sea', SEA);
    tab.scramble('L0');
    deleteCreation((await tab.browser.open()).controller, id);
    tab.controller.refresh();
    expect([tab.shown.title, (await tab.recent()).map((game) => game.title)]).toEqual(['Plus', ['Sea']]);
    openListed(tab.controller, (await listGames(tab.controller)).games[0]);
    expect([tab.shown.title, tab.shown.moveCount]).toEqual(['Sea (link)', 1]);
  });

  test.each(['R&D = 100% (ok).', '~7E #1', 'Море 🌊'])('its link carries the name %j', async (name) => {
    const tab = await openTab();
    playOwnPattern(tab, name, SEA);
    const link = encodeURIComponent(`https://example.org/#${tab.scramble().shown.link}`);
    expect((await openTab(addressIn(link))).shown.title).toBe(`${name} (link)`);
  });

  test('a link from free play has the board on show', async () => {
    const tab = await openTab();
    playOwnPattern(tab, 'Sea & sky', 'BBB/OOO');
    tab.play('U0');
    const { title, board } = (await openTab(linkToBoardOnShow(tab.shown))).shown;
    expect([title, board.cells.join('')]).toEqual(['Sea & sky (link)', 'OBBBOO']);
  });
});

describe('the patterns and drafts of earlier releases', () => {
  const stored = () =>
    new Map(
      Object.entries({
        'pattern:own-a': { name: 'Sea', board: SEA, editedAt: 5 },
        'draft:own-a': { name: 'Sky', board: SKY, editedAt: 5 },
        'draft:new': { name: '', board: 'BB/BB', editedAt: 0, sheet: 'BBR/BBR' },
        'place:latest': 'pattern=own-a',
      }).map(([key, data]) => [`gradual-insanity:${key}`, JSON.stringify({ version: 1, data })]),
    );

  test('are all listed, and the last game still opens', async () => {
    const tab = await new TestBrowser({ stored: stored() }).open();
    tab.scramble('L0');
    await tidySaves(tab.controller);
    tab.controller.refresh();
    expect([tab.shown.title, tab.played, await tab.recent()]).toEqual(['Sea', ['L0'], []]);
    expect(listed(tab)).toEqual([`Sea ${SEA}`, `Sky ${SKY}`, ' BB/BB']);
    expect(resized(listCreations(tab.saves)[2][1], { rows: 2, columns: 3 }).picture).toBe('BBR/BBR');
  });

  test('stay where they are if there is no room to move them', async () => {
    const tab = await new TestBrowser({ stored: stored(), faults: { set: refuse } }).open('make');
    await settled();
    expect([listed(tab).length, tab.browser.stored]).toEqual([3, stored()]);
  });

  test('come from an old backup once, however often it is restored, and Make opens at the draft', async () => {
    const text = fixture('backup-v2.json');
    const boards = JSON.parse(text)
      .saves.filter(({ shelf }) => shelf === 'pattern' || shelf === 'draft')
      .map(({ shelf, data }) => ({ shelf, ...data }));
    const tab = await openTab('make');
    for (const _ of ['once', 'twice']) await tab.restore(text);
    expect(listed(tab)).toEqual(boards.map(({ name, board }) => `${name} ${board}`));
    expect(writeBoard(tab.shown.goal)).toBe(boards.find(({ shelf }) => shelf === 'draft').board);
  });
});
