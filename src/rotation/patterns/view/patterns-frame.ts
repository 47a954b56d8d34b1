import { readBoard } from '../../../model/rotation/board-text.ts';
import { scramble } from '../../../model/rotation/scramble.ts';
import { element } from '../../../platform/dom.ts';
import { copyLink } from '../../../shell/frames/common-entries.ts';
import { confirmFrame } from '../../../shell/frames/confirm-frame.ts';
import { buttonRow, note } from '../../../shell/frames/controls.ts';
import { closingButton, Frame } from '../../../shell/frames/frame.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { addressOfBoards } from '../../board/addresses.ts';
import { thumbnail } from '../../board/view/dot-pictures.ts';
import { type OwnPattern, SAVED_PATTERNS } from '../own-patterns.ts';
import { deletePattern } from '../pattern-editing.ts';
import { EditorFrame } from './editor-frame.ts';

export function patternsFrame(page: Page): Frame {
  const own = page.controller.services.saves.list(SAVED_PATTERNS).sort(([a], [b]) => a.localeCompare(b));
  return new Frame(
    'Your patterns',
    own.length === 0
      ? note('Paint a goal of your own, in up to eight colours.')
      : element('ul', { className: 'own-patterns' }, ...own.map(([id, pattern]) => entry(page, id, pattern))),
    buttonRow(closingButton('New pattern', () => new EditorFrame(page).show())),
  );
}

function entry(page: Page, id: string, { name, board }: OwnPattern): HTMLElement {
  const goal = readBoard(board);
  const reopen = (): void => patternsFrame(page).show();
  const confirm = (): void => {
    deletePattern(page.controller, id);
    reopen();
  };
  const warning = `Delete "${name}"? Any game on it moves to Recent games.`;
  const actions = {
    Play: () => page.go(`pattern=${id}`),
    Share: () => copyLink(page, addressOfBoards({ start: goal.after(scramble(goal)), goal }, name)),
    Edit: () => new EditorFrame(page, id).show(),
    Delete: () =>
      confirmFrame({ title: 'Delete pattern', warning, verb: 'Delete', confirm, cancel: reopen }).show(),
  };
  const buttons = Object.entries(actions).map(([verb, action]) =>
    closingButton(verb, action, `${verb} ${name}`),
  );
  return element('li', {}, thumbnail(goal), element('bdi', {}, name), buttonRow(...buttons));
}
