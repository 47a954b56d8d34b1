import '../../patterns/view/own-patterns.css';
import { boardAfter } from '../../../core/rules.ts';
import { writeBoard } from '../../../model/rotation/board-text.ts';
import { element } from '../../../platform/dom.ts';
import { looksLikeLink } from '../../../reader/link-boards.ts';
import { readPuzzles } from '../../../reader/pasted.ts';
import { buttonRow, form, heading, note } from '../../../shell/frames/controls.ts';
import type { Catalogue } from '../../../shell/frames/page.ts';
import { addressOfBoards, writeShape } from '../addresses.ts';
import { rotationRules } from '../rules.ts';
import { thumbnail } from './dot-pictures.ts';
import { SizeFields } from './size-fields.ts';

const EXAMPLES = {
  'A board, row by row': 'BOB/OBO/OOB',
  'A start and its goal': 'RYYR/YRRY RRRR/YYYY',
  "From Simon Tatham's Sixteen": '3x2:2,3,1,4,5,6',
};

export const ROTATION_CATALOGUE: Catalogue = {
  miniature(record) {
    const rules = rotationRules(record);
    const played = record.moves.slice(0, record.moves.length - record.undone);
    return thumbnail(boardAfter<typeof rules.start, unknown>(rules, played) ?? rules.start, rules.goal);
  },

  readPasted(text) {
    // A comment starts with "#" as a link does, but needs another line to be of any use.
    if (looksLikeLink(text) && !/[\r\n]/.test(text.trim())) return undefined;
    return readPuzzles(text).map((boards) => ({
      address: addressOfBoards(boards),
      boards: { start: writeBoard(boards.start), goal: writeBoard(boards.goal) },
    }));
  },

  pasteHelp() {
    const lines = Object.entries(EXAMPLES).flatMap(([what, example]) => [
      `${what}: `,
      element('code', {}, example),
      element('br'),
    ]);
    return note(...lines, "A letter is a colour's initial. Rows may also be on separate lines.");
  },

  openers(open) {
    const size = new SizeFields({ rows: 6, columns: 6 });
    const play = element('button', { className: 'raised' }, 'Play numbered');
    const submit = (): void => open(() => `numbered=${writeShape(size.read())}`);
    return [heading('Numbered board'), form(submit, buttonRow(...size.fields, play))];
  },
};
