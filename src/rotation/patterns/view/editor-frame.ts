import './own-patterns.css';
import { PALETTE } from '../../../drawing/dots.ts';
import type { Shape } from '../../../model/grid.ts';
import { faultOf } from '../../../model/input-error.ts';
import { readBoard, writeBoard } from '../../../model/rotation/board-text.ts';
import { LONGEST_SIDE, Pattern } from '../../../model/rotation/pattern.ts';
import { block, element, unseen } from '../../../platform/dom.ts';
import { confirmFrame } from '../../../shell/frames/confirm-frame.ts';
import { buttonRow, choice, field, form, note, submitButton } from '../../../shell/frames/controls.ts';
import { closingButton, Frame } from '../../../shell/frames/frame.ts';
import { unlessTouch } from '../../../shell/frames/help-frame.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { dotPicture } from '../../board/view/dot-pictures.ts';
import { SizeFields } from '../../board/view/size-fields.ts';
import { checkPattern, draftOf, keepDraft, repaintWarning, savePattern } from '../pattern-editing.ts';
import { PaintGrid } from './paint-grid.ts';

function copyCorner(from: Pattern, to: Pattern, { rows, columns }: Shape): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) to.set(row, column, from.get(row, column));
  }
}

/** Paints a new pattern, or with an id one that is saved. */
export class EditorFrame extends Frame {
  #colour = 'O';

  constructor(page: Page, id?: string) {
    super('Pattern editor');
    const { saves } = page.controller.services;
    const draft = draftOf(saves, id);
    const original = readBoard(draft.board);
    const sheet = new Pattern(LONGEST_SIDE);
    copyCorner(original, sheet, original);
    let shape: Shape = original;
    const painted = (): Pattern => {
      const board = new Pattern({ rows: shape.rows, columns: shape.columns });
      copyCorner(sheet, board, shape);
      return board;
    };
    const name = element('input', { value: draft.name, autocomplete: 'off' });
    const keep = (): void =>
      keepDraft(saves, { ...draft, name: name.value, board: writeBoard(painted()) }, id);
    const size = new SizeFields(shape);
    const grid = new PaintGrid(sheet, () => this.#colour, keep);
    grid.show(shape);

    const details = buttonRow(field('Name', name), ...size.fields);
    // Half-typed sizes pass in silence. One that is left wrong is explained.
    details.oninput = () => {
      if (!faultOf(() => size.read())) shape = size.read();
      grid.show(shape);
      keep();
    };
    details.onchange = () => this.run(() => void size.read());

    const save = (): void => {
      shape = size.read();
      const [board, title] = [painted(), checkPattern(name.value, painted())];
      const confirm = (): void => void savePattern(page.controller, title, board, id);
      const cancel = (): void => new EditorFrame(page, id).show();
      const warning = id && repaintWarning(saves, id, board, draft.editedAt);
      this.close();
      if (warning) confirmFrame({ title: 'Repaint pattern', warning, verb: 'Save', confirm, cancel }).show();
      else confirm();
    };
    const keys = note(
      'Keys: arrows move, Space paints, 1 to 8 pick a colour, R and C fill the row and column.',
    );
    const tools = block(
      'editor-tools',
      details,
      this.#palette(grid),
      note('Press or drag to paint. An arrow fills its line.'),
      ...unlessTouch(keys),
    );
    const buttons = buttonRow(
      submitButton('Save and play'),
      closingButton('Discard', () => keepDraft(saves, undefined, id)),
    );
    this.dialog.className = 'editor';
    this.append(form(() => this.run(save), tools, grid.element, buttons));
  }

  #palette(grid: PaintGrid): HTMLElement {
    const swatches = Object.entries(PALETTE).map(([letter, dot]) => [
      letter,
      element('span', { title: dot.name }, dotPicture(dot), unseen(dot.name)),
    ]);
    const palette = choice<string>('Colour', Object.fromEntries(swatches), this.#colour, (letter) => {
      this.#colour = letter;
    });
    palette.className = 'palette';
    grid.element.addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
      if (!ctrlKey && !metaKey && !altKey) palette.querySelectorAll('input')[Number(key) - 1]?.click();
    });
    return palette;
  }
}
