import './own-patterns.css';
import type { VNode } from 'preact';
import { readBoard } from '../../../model/rotation/board-text.ts';
import { scramble } from '../../../model/rotation/scramble.ts';
import { ButtonRow, Note } from '../../../shell/frames/controls.tsx';
import { askFirst, ClosingButton, Frame } from '../../../shell/frames/frame.tsx';
import { copyLink } from '../../../shell/frames/menus.tsx';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { addressOfBoards } from '../../board/addresses.ts';
import { thumbnail } from '../../board/view/frame-parts.tsx';
import { deletePattern, ownPatterns } from '../commands.ts';
import type { OwnPattern } from '../own-patterns.ts';
import { showEditor } from './editor.tsx';

export function showOwnPatterns(page: Page): void {
  new Frame(page, 'Your patterns', OwnPatterns).show();
}

function OwnPatterns({ page }: ViewProps): VNode {
  const own = page.controller.read(({ saves }) => ownPatterns(saves));
  return (
    <>
      {own.length === 0 ? (
        <Note>Paint a goal of your own, in up to eight colours.</Note>
      ) : (
        <ul class="own-patterns">{own.map(([id, pattern]) => entryOf(page, id, pattern))}</ul>
      )}
      <ButtonRow>
        <ClosingButton onPress={() => showEditor(page)}>New pattern</ClosingButton>
      </ButtonRow>
    </>
  );
}

function entryOf(page: Page, id: string, { name, board }: OwnPattern): VNode {
  const goal = readBoard(board);
  const cancel = (): void => showOwnPatterns(page);
  const confirm = (): void => {
    deletePattern(page.controller, id);
    showOwnPatterns(page);
  };
  const warning = `Delete "${name}"? Any game on it moves to Recent games.`;
  const actions = {
    Play: () => page.go(`pattern=${id}`),
    Share: () => copyLink(page, addressOfBoards({ start: goal.after(scramble(goal)), goal }, name)),
    Edit: () => showEditor(page, id),
    Delete: () => askFirst(page, { title: 'Delete pattern', warning, verb: 'Delete', confirm, cancel }),
  };
  return (
    <li key={id}>
      {thumbnail(goal)}
      <bdi>{name}</bdi>
      <ButtonRow>
        {Object.entries(actions).map(([verb, action]) => (
          <ClosingButton key={verb} aria-label={`${verb} ${name}`} onPress={action}>
            {verb}
          </ClosingButton>
        ))}
      </ButtonRow>
    </li>
  );
}
