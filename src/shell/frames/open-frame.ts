import type { AnyPuzzle } from '../../core/level.ts';
import { newRecord } from '../../core/record.ts';
import { plural } from '../../model/words.ts';
import { block, element } from '../../platform/dom.ts';
import { addressIn } from '../../reader/link.ts';
import { buttonRow, field, form, heading, submitButton } from './controls.ts';
import { Frame } from './frame.ts';
import { gameEntry, pagedList, recentGames } from './game-list.ts';
import type { Catalogue, Page } from './page.ts';

/** Opens a pasted link or board, another kind of board, or a recent game. */
export function openFrame(page: Page, catalogues: ReadonlyMap<AnyPuzzle, Catalogue>): Frame {
  const frame = new Frame('Open a puzzle');
  const all = [...catalogues.values()];
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const text = element('textarea', {
    rows: 3,
    autofocus: !isTouch,
    spellcheck: false,
    autocapitalize: 'off',
  });
  const choices = block('choices');
  const open = (address: () => string): Promise<void> =>
    frame.run(async () => {
      await page.controller.open(address());
      frame.close();
    });
  const openText = (): Promise<void> =>
    frame.run(async () => {
      const reader = all.find((catalogue) => catalogue.readPasted);
      const found = reader?.readPasted?.(text.value);
      if (!reader || !found || found.length === 1)
        return open(() => found?.[0].address ?? addressIn(text.value));
      const list = pagedList(found, ({ address, boards }, index) => {
        const miniature = reader.miniature(newRecord(boards.goal, boards.start, 'given'));
        return gameEntry(miniature, `Puzzle ${index + 1}`, '', () => open(() => address));
      });
      choices.replaceChildren(heading(`This has ${plural(found.length, 'puzzle')}. Pick one.`), list);
      choices.querySelector('button')?.focus();
    });
  // Enter begins a new row of the board.
  text.onkeydown = (event) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void openText();
  };
  text.oninput = () => choices.replaceChildren();
  frame.append(
    form(
      openText,
      field('Link, board or Sixteen ID', text),
      ...all.flatMap((catalogue) => catalogue.pasteHelp?.() ?? []),
      buttonRow(submitButton('Open')),
    ),
    choices,
    ...all.flatMap((catalogue) => catalogue.openers?.(open) ?? []),
    heading('Recent games'),
    recentGames(page, catalogues, () => frame.close()),
  );
  return frame;
}
