import { expect, test } from 'vitest';
import { openTab } from '../../core/play.support.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { addressIn } from '../../reader/link.ts';
import { deletePattern, draftOf, keepDraft, repaintWarning, savePattern } from './pattern-editing.ts';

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
  expect(repaintWarning(tab.saves, id, SKY, tab.clock.date())).toBeUndefined();
  tab.scramble().win().scramble('L0');
  const { board } = tab.shown;
  expect(repaintWarning(tab.saves, id, SEA, tab.clock.date())).toBeUndefined();
  expect(repaintWarning(tab.saves, id, SKY, tab.clock.date())).toMatch(/Recent games.*results/);
  savePattern(tab.controller, 'Sky', SKY, id);
  expect([tab.shown.goal, tab.shown.moveCount]).toEqual([SKY, 0]);
  const game = (await tab.recent()).find(({ record }) => !record.result);
  game.open();
  expect([game.title(), tab.shown.board, tab.shown.goal]).toEqual(['Sea', board, SEA]);
});

test('deleting it in another tab leaves its game in Recent games, and this tab on the first pattern', async () => {
  const { tab, id } = await withPattern();
  tab.scramble('L0');
  deletePattern((await tab.browser.open()).controller, id);
  tab.controller.refresh();
  expect([tab.shown.title, (await tab.recent()).map((game) => game.title())]).toEqual(['Plus', ['Sea']]);
});

test('a draft survives a reload, but never hides a version saved since', async () => {
  const { tab, id } = await withPattern();
  const draft = { ...draftOf(tab.saves, id), name: 'Half done' };
  keepDraft(tab.saves, draft, id);
  const other = await tab.browser.open();
  expect(draftOf(other.saves, id)).toEqual(draft);
  savePattern(other.controller, 'Sky', SKY, id);
  // The first tab's editor was still open.
  expect(repaintWarning(tab.saves, id, SKY, draft.editedAt)).toContain('another tab');
  keepDraft(tab.saves, draft, id);
  expect(draftOf(tab.saves, id)).toMatchObject({ name: 'Sky', board: 'BOB/BBB/GBS' });
});

test.each(['R&D = 100% (ok).', '~7E #1', 'Море 🌊'])('its link carries the name %j', async (name) => {
  const { tab } = await withPattern(name);
  const link = encodeURIComponent(`https://example.org/#${tab.scramble().shown.link}`);
  expect((await openTab(addressIn(link))).shown.title).toBe(`${name} (link)`);
});
