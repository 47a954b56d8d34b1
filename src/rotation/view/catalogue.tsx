import { Fragment } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { boardAfter } from '../../core/rules.ts';
import type { PuzzleBoards } from '../../model/rotation/board-text.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { plural } from '../../model/words.ts';
import { isTouchScreen } from '../../platform/dom.ts';
import { linkIn, looksLikeLink } from '../../reader/find-link.ts';
import { addressIn } from '../../reader/link.ts';
import { ButtonRow, Field, Form, Note } from '../../shell/frames/controls.tsx';
import { useFrame } from '../../shell/frames/frame.tsx';
import type { Catalogue } from '../../shell/frames/page.ts';
import { PagedList } from '../../shell/frames/paged-list.tsx';
import { Button } from '../../shell/widgets/elements.tsx';
import { addressOfBoards, writeShape } from '../board/addresses.ts';
import { rotationRules } from '../board/rules.ts';
import { readSize, sizeFields, thumbnail } from '../board/view/frame-parts.tsx';
import { readPuzzles } from '../pasted.ts';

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

  Openers({ page, open }) {
    const frame = useFrame();
    const openButton = useRef<HTMLButtonElement>(null);
    const [choices, setChoices] = useState<readonly PuzzleBoards[]>([]);
    const openText = async (text: string): Promise<void> => {
      // A comment also starts with "#", but a text that has a comment has more than one line.
      const isAllLink = looksLikeLink(text) && !/[\r\n]/.test(text.trim());
      const fields = page.controller.read(({ levels }) => levels.fields);
      const link = linkIn(text, fields);
      // A link that was typed may have spaces in its boards.
      if (link)
        return open(addressIn(link)).catch((fault) =>
          isAllLink ? open(addressIn(text)) : Promise.reject(fault),
        );
      // An address can also be typed without its "#".
      const [, firstField] = /^\s*([\w-]+)(=\w|&|\s*$)/.exec(text.toLowerCase()) ?? [];
      if (isAllLink || fields.includes(firstField)) return open(addressIn(text));
      const found = readPuzzles(text);
      return found.length > 1 ? setChoices(found) : open(addressOfBoards(found[0]));
    };
    // Enter alone begins a new row of the board.
    const submitOnCtrlEnter = ({ key, ctrlKey, metaKey }: KeyboardEvent): unknown =>
      key === 'Enter' && (ctrlKey || metaKey) && openButton.current?.click();
    return (
      <>
        <Form submit={(typed) => openText(typed('text'))}>
          <Field label="Link, board or Sixteen ID">
            <textarea
              name="text"
              rows={2}
              placeholder="BOB/OBO/OOB"
              autofocus={!isTouchScreen()}
              spellcheck={false}
              autocapitalize="off"
              onInput={() => setChoices([])}
              onKeyDown={submitOnCtrlEnter}
            />
          </Field>
          <ButtonRow>
            <Button ref={openButton} type="submit" isPrimary>
              Open
            </Button>
          </ButtonRow>
        </Form>
        {choices.length > 0 && (
          <div class="choices">
            <h3>The text has {plural(choices.length, 'puzzle')}. Pick one.</h3>
            <PagedList
              items={choices}
              takesFocus
              entryOf={(boards, index) => ({
                miniature: thumbnail(boards.start, boards.goal),
                name: `Puzzle ${index + 1}`,
                open: () => frame.run(() => open(addressOfBoards(boards))),
              })}
            />
          </div>
        )}
        <Note>
          {Object.entries(EXAMPLES).map(([what, example]) => (
            <Fragment key={what}>
              {what}: <code>{example}</code>
              <br />
            </Fragment>
          ))}
          A letter is a colour's initial. Rows may also be on separate lines.
        </Note>
        <h3>Numbered board</h3>
        <Form submit={(typed) => open(`numbered=${writeShape(readSize(typed))}`)}>
          <ButtonRow>
            {sizeFields({ rows: 6, columns: 6 })}
            <Button type="submit">Play numbered</Button>
          </ButtonRow>
        </Form>
      </>
    );
  },
};
