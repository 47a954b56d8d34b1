import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { drawDot, PALETTE } from '../../../drawing/dots.ts';
import type { Shape } from '../../../model/grid.ts';
import { attempt } from '../../../model/input-error.ts';
import { readBoard } from '../../../model/rotation/board-text.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { isTouchScreen, times } from '../../../platform/dom.ts';
import {
  ButtonRow,
  Choice,
  Drawing,
  Field,
  Form,
  Note,
  type Typed,
  typedIn,
} from '../../../shell/frames/controls.tsx';
import { askFirst, ClosingButton, Frame, useFrame } from '../../../shell/frames/frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import { useFocusGroup } from '../../../shell/input/focus-group.ts';
import { Button, ForScreenReader } from '../../../shell/widgets/elements.tsx';
import { inSvg, readSize, sizeFields } from '../../board/view/frame-parts.tsx';
import {
  checkPattern,
  draftOf,
  isSameWork,
  keepDraft,
  repaintWarning,
  savedVersion,
  savePattern,
} from '../commands.ts';
import { type PaintedCells, painted, resized } from '../drafts.ts';
import type { Draft } from '../own-patterns.ts';

const COLOURS = Object.keys(PALETTE);
const DOT_PICTURES = Object.fromEntries(
  Object.entries(PALETTE).map(([letter, dot]) => [
    letter,
    <Drawing key={letter} width={24} height={24} class="dot">
      {inSvg((pen) => drawDot(pen, dot, 12, 12, 11))}
    </Drawing>,
  ]),
);

/** Paints a new pattern, or with an id one that is saved. It begins with `draft`, or else the one that was kept. */
export function showEditor(page: Page, id?: string, draft?: Draft): void {
  const first = draft ?? page.controller.read(({ saves }) => draftOf(saves, id));
  new Frame(page, 'Pattern editor', () => <Editor page={page} id={id} first={first} />, 'editor').show();
}

function Editor({
  page,
  id,
  first,
}: {
  readonly page: Page;
  readonly id?: string;
  readonly first: Draft;
}): VNode {
  const { controller } = page;
  const frame = useFrame();
  // Every change is kept by a command, whose snapshot then has this drawn again.
  const work = useRef(first);
  const [colour, setColour] = useState('O');
  const settledSize = useRef<Shape>(readBoard(first.board));
  const saved = controller.read(({ saves }) => savedVersion(saves, id));
  const change = (edit: (draft: Draft) => Draft): void => {
    const before = work.current;
    work.current = edit(before);
    // A finger that rests on a cell paints it many times over.
    if (work.current.board !== before.board || work.current.name !== before.name)
      keepDraft(controller, work.current, id);
  };
  const cancel = (): void => showEditor(page, id, work.current);

  const save = (typed: Typed): void => {
    readSize(typed);
    const board = readBoard(work.current.board);
    const name = checkPattern(work.current.name, board);
    const confirm = (): void => void savePattern(controller, name, board, id);
    const warning = id && controller.read(({ saves }) => repaintWarning(saves, id, work.current));
    // Another tab may have taken the draft away, and the question may be closed unanswered.
    keepDraft(controller, work.current, id);
    frame.close();
    if (warning) askFirst(page, { title: 'Repaint pattern', warning, verb: 'Save', confirm, cancel });
    else confirm();
  };
  const discard = (): void => {
    const confirm = (): void => keepDraft(controller, undefined, id);
    const warning = 'Throw away what you have painted and not saved?';
    if (isSameWork(work.current, saved)) confirm();
    else askFirst(page, { title: 'Discard painting', warning, verb: 'Discard', confirm, cancel });
  };
  // On the way to "25", the player types "2". So a size that cannot be used falls back to the last one that was
  // finished.
  const type = (typed: Typed): void =>
    change((draft) =>
      resized({ ...draft, name: typed('Name') }, attempt(() => readSize(typed)) ?? settledSize.current),
    );
  const settle = (typed: Typed): void => {
    settledSize.current = readSize(typed);
  };
  const swatches = COLOURS.map((letter) => [
    letter,
    <span key={letter} title={PALETTE[letter].name}>
      {DOT_PICTURES[letter]}
      <ForScreenReader>{PALETTE[letter].name}</ForScreenReader>
    </span>,
  ]);

  return (
    <Form submit={save}>
      <div class="editor-tools">
        <div
          class="button-row"
          onInput={(event) => type(typedIn(event.currentTarget.closest('form')))}
          onChange={(event) => frame.run(() => settle(typedIn(event.currentTarget.closest('form'))))}
        >
          <Field label="Name">
            <input name="Name" defaultValue={first.name} autocomplete="off" />
          </Field>
          {sizeFields(readBoard(first.board))}
        </div>
        <Choice<string>
          class="palette"
          label="Colour"
          options={Object.fromEntries(swatches)}
          value={colour}
          change={setColour}
        />
        {saved.editedAt !== first.editedAt && (
          <Note>
            This pattern has been saved again since this painting was begun. Discard leaves that version.
          </Note>
        )}
        <Note>Press or drag to paint. An arrow fills its line.</Note>
        {!isTouchScreen() && (
          <Note>Keys: arrows move, Space paints, 1 to 8 pick a colour, R and C fill the row and column.</Note>
        )}
      </div>
      <PaintGrid
        board={readBoard(work.current.board)}
        pick={setColour}
        paint={(cells) => change((draft) => painted(draft, cells, colour))}
      />
      <ButtonRow>
        <Button type="submit" isPrimary>
          Save and play
        </Button>
        <ClosingButton onPress={discard}>Discard</ClosingButton>
      </ButtonRow>
    </Form>
  );
}

interface PaintGridProps {
  readonly board: Pattern;
  paint(cells: PaintedCells): void;
  pick(colour: string): void;
}

function PaintGrid({ board, paint, pick }: PaintGridProps): VNode {
  const { rows, columns } = board;
  const ref = useFocusGroup(`${rows} ${columns}`, { columns, selector: '.cell' });
  // A finger's events all go to the cell where it came down, so the cell is found by position.
  const paintUnder = (event: PointerEvent): void => {
    for (const { buttons, clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const cell = document.elementFromPoint(clientX, clientY);
      if (buttons === 1 && cell instanceof HTMLElement && cell.matches('.cell')) cell.click();
    }
  };
  const press = (event: KeyboardEvent, row: number, column: number): void => {
    const key = event.ctrlKey || event.metaKey || event.altKey ? '' : event.key.toLowerCase();
    if (key === 'r' || key === 'c') paint(key === 'r' ? { row } : { column });
    else if (COLOURS[Number(key) - 1]) pick(COLOURS[Number(key) - 1]);
    else return;
    event.preventDefault();
  };
  const filler = (name: string, sign: string, cells: PaintedCells): VNode => (
    <button
      key={name}
      type="button"
      tabIndex={-1}
      aria-label={name}
      title={name}
      onClick={() => paint(cells)}
    >
      {sign}
    </button>
  );
  const cell = (row: number, column: number): VNode => (
    <button
      key={`${row} ${column}`}
      type="button"
      class="cell"
      aria-label={`Row ${row + 1}, column ${column + 1}: ${PALETTE[board.get(row, column)].name}`}
      onClick={() => paint({ row, column })}
      onKeyDown={(event) => press(event, row, column)}
    >
      {DOT_PICTURES[board.get(row, column)]}
    </button>
  );
  return (
    <div
      class="paint-grid"
      ref={ref}
      style={{ '--columns': columns + 1, '--rows': rows + 1 }}
      onPointerDown={paintUnder}
      onPointerMove={paintUnder}
    >
      <span />
      {times(columns, (column) => filler(`Fill column ${column + 1}`, '↓', { column }))}
      {times(rows, (row) => [
        filler(`Fill row ${row + 1}`, '→', { row }),
        ...times(columns, (column) => cell(row, column)),
      ]).flat()}
    </div>
  );
}
