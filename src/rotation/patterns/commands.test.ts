import { expect, test } from 'vitest';
import { openTab } from '../../core/play.support.ts';
import { listGames, openListed } from '../../core/recent-games.ts';
import { readBoard, writeBoard } from '../../model/rotation/board-text.ts';
import { addressIn } from '../../reader/link.ts';
import { deletePattern, draftOf, keepDraft, ownPatterns, repaintWarning, savePattern } from './commands.ts';
import { painted, resized } from './drafts.ts';
import { linkToBoardOnShow } from './level.ts';

const [SEA, SKY] = ['BOB/BBB/GBB', 'BOB/BBB/GBS'].map((text) => readBoard(text));

async function withPattern(name = ' Sea ') {
  const tab = await openTab();
  return { tab, id: savePattern(tab.controller, name, SEA) };
}

test('an own pattern needs two colours and a name', async () => {
  const { tab } = await withPattern();
  expect(() => savePattern(tab.controller, 'Sea', readBoard('BB/BB'))).toThrow('two colours');
  expect(() => savePattern(tab.controller, ' ', SEA)).toThrow('name');
  expect(() => savePattern(tab.controller, 'x'.repeat(41), SEA)).toThrow('40');
  expect(tab.shown.title).toBe('Sea');
});

test('repainting is announced if it touches a game or results, and the game can still be played', async () => {
  const { tab, id } = await withPattern();
  expect(
    repaintWarning(tab.saves, id, { board: writeBoard(SKY), editedAt: tab.clock.date() }),
  ).toBeUndefined();
  tab.scramble().win().scramble('L0');
  const { board } = tab.shown;
  expect(
    repaintWarning(tab.saves, id, { board: writeBoard(SEA), editedAt: tab.clock.date() }),
  ).toBeUndefined();
  expect(repaintWarning(tab.saves, id, { board: writeBoard(SKY), editedAt: tab.clock.date() })).toMatch(
    /Recent games.*results/,
  );
  savePattern(tab.controller, 'Sky', SKY, id);
  expect([tab.shown.goal, tab.shown.moveCount]).toEqual([SKY, 0]);
  const game = (await tab.recent()).find(({ record }) => !record.result);
  game.open();
  expect([game.title, tab.shown.board, tab.shown.goal]).toEqual(['Sea', board, SEA]);
});

test('deleting it in another tab leaves its game in Recent games, and this tab on the first pattern', async () => {
  const { tab, id } = await withPattern();
  tab.scramble('L0');
  deletePattern((await tab.browser.open()).controller, id);
  tab.controller.refresh();
  expect([tab.shown.title, (await tab.recent()).map((game) => game.title)]).toEqual(['Plus', ['Sea']]);
  openListed(tab.controller, (await listGames(tab.controller)).games[0]);
  expect([tab.shown.title, tab.shown.moveCount]).toEqual(['Sea (link)', 1]);
});

test('a game on a numbered board is listed while it is in progress', async () => {
  const tab = await openTab('numbered=3x2');
  const listed = async () => (await listGames(tab.controller)).games;
  tab.scramble('L0');
  await tab.controller.open('pattern=plus');
  openListed(tab.controller, (await listed())[0]);
  expect([tab.shown.title, tab.shown.moveCount]).toEqual(['Numbered 3×2', 1]);
  tab.win();
  expect(await listed()).toEqual([]);
});

test('a draft survives a reload, and a version saved since, which it asks before replacing', async () => {
  const { tab, id } = await withPattern();
  const draft = painted({ ...draftOf(tab.saves, id), name: 'Half done' }, { row: 0 }, 'R');
  keepDraft(tab.controller, draft, id);
  const other = await tab.browser.open();
  expect(draftOf(other.saves, id)).toEqual(draft);
  savePattern(other.controller, 'Sky', SKY, id);
  expect(draftOf(tab.saves, id)).toMatchObject({ name: 'Half done', board: 'RRR/BBB/GBB' });
  expect(repaintWarning(tab.saves, id, draftOf(tab.saves, id))).toContain('another tab');
  keepDraft(tab.controller, undefined, id);
  expect(draftOf(tab.saves, id)).toMatchObject({ name: 'Sky', board: 'BOB/BBB/GBS' });
});

test('a draft that was made smaller still has its paint after a reload', async () => {
  const { tab, id } = await withPattern();
  keepDraft(tab.controller, resized(draftOf(tab.saves, id), { rows: 2, columns: 2 }), id);
  const draft = draftOf((await tab.browser.open()).saves, id);
  expect([draft.board, resized(draft, SEA).board]).toEqual(['BO/BB', 'BOB/BBB/GBB']);
});

test('a pattern that cannot be stored leaves its draft behind', async () => {
  const tab = await openTab();
  keepDraft(tab.controller, { name: 'Sea', board: writeBoard(SEA), editedAt: 0 });
  tab.browser.fillUp();
  savePattern(tab.controller, 'Sea', SEA);
  expect(draftOf((await tab.browser.open()).saves).board).toBe(writeBoard(SEA));
});

test.each([-1000, 1000])(
  'a restore keeps both paintings of a pattern, however often, %i ms apart',
  async (ms) => {
    const { tab, id } = await withPattern();
    const there = await openTab();
    await there.restore(await tab.backUp());
    tab.clock.systemShift = 5000;
    there.clock.systemShift = 5000 + ms;
    savePattern(tab.controller, 'Here', SKY, id);
    savePattern(there.controller, 'There', readBoard('RRR/BBB/GBB'), id);
    for (const _ of ['once', 'twice']) await tab.restore(await there.backUp());
    const names = Object.fromEntries(ownPatterns(tab.saves).map(([, { name, board }]) => [board, name]));
    expect([names, ownPatterns(tab.saves).length]).toEqual([
      {
        'BOB/BBB/GBS': ms > 0 ? 'Here (earlier)' : 'Here',
        'RRR/BBB/GBB': ms > 0 ? 'There' : 'There (earlier)',
      },
      2,
    ]);
  },
);

test.each(['R&D = 100% (ok).', '~7E #1', 'Море 🌊'])('its link carries the name %j', async (name) => {
  const { tab } = await withPattern(name);
  const link = encodeURIComponent(`https://example.org/#${tab.scramble().shown.link}`);
  expect((await openTab(addressIn(link))).shown.title).toBe(`${name} (link)`);
});

test('a link from free play has the board on show, and the name of the pattern', async () => {
  const tab = await openTab();
  savePattern(tab.controller, 'Sea & sky', readBoard('BBB/OOO'));
  tab.play('U0');
  const { title, board } = (await openTab(linkToBoardOnShow(tab.shown))).shown;
  expect([title, board.cells.join('')]).toEqual(['Sea & sky (link)', 'OBBBOO']);
});
