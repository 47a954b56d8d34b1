import { Fragment } from 'preact';
import { newRecord } from '../../../core/record.ts';
import { boardAfter } from '../../../core/rules.ts';
import { writeBoard } from '../../../model/rotation/board-text.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { looksLikeLink } from '../../../reader/link-boards.ts';
import { readPuzzles } from '../../../reader/pasted.ts';
import { ButtonRow, Form, Note } from '../../../shell/frames/controls.tsx';
import type { Catalogue } from '../../../shell/frames/page.ts';
import { Button } from '../../../shell/widgets/elements.tsx';
import { addressOfBoards, writeShape } from '../addresses.ts';
import { rotationRules } from '../rules.ts';
import { readSize, sizeFields, thumbnail } from './frame-parts.tsx';

const EXAMPLES = {
  'A board, row by row': 'BOB/OBO/OOB',
  'A start and its goal': 'RYYR/YRRY RRRR/YYYY',
  "From Simon Tatham's Sixteen": '3x2:2,3,1,4,5,6',
};

export const ROTATION_CATALOGUE: Catalogue = {
  miniature(record) {
    const rules = rotationRules(record);
    const played = record.moves.slice(0, record.moves.length - record.undone);
    return thumbnail(boardAfter<Pattern, unknown>(rules, played) ?? rules.start, rules.goal);
  },

  readPasted(text) {
    // A comment starts with "#" as a link does, but needs another line to be of any use.
    if (looksLikeLink(text) && !/[\r\n]/.test(text.trim())) return undefined;
    return readPuzzles(text).map((boards) => ({
      address: addressOfBoards(boards),
      record: newRecord(writeBoard(boards.goal), writeBoard(boards.start), 'given'),
    }));
  },

  pasteHelp: () => (
    <Note>
      {Object.entries(EXAMPLES).map(([what, example]) => (
        <Fragment key={what}>
          {what}: <code>{example}</code>
          <br />
        </Fragment>
      ))}
      A letter is a colour's initial. Rows may also be on separate lines.
    </Note>
  ),

  openers: (open) => (
    <>
      <h3>Numbered board</h3>
      <Form submit={(typed) => open(`numbered=${writeShape(readSize(typed))}`)}>
        <ButtonRow>
          {sizeFields({ rows: 6, columns: 6 })}
          <Button type="submit">Play numbered</Button>
        </ButtonRow>
      </Form>
    </>
  ),
};
