import { PALETTE } from '../../drawing/dots.ts';
import type { Shape } from '../../model/grid.ts';
import { faultOf } from '../../model/input-error.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { LONGEST_SIDE, Pattern } from '../../model/rotation/pattern.ts';
import { OWN_PATTERN_SHELF, type OwnPattern, saveOwnPattern } from '../../play/own-patterns.ts';
import type { AppletContext } from '../applet.ts';
import { block, element } from '../dom.ts';
import { button, buttonRow, choice, field, form, note, submitButton } from './controls.ts';
import { Easel } from './easel.ts';
import { Frame } from './frame.ts';
import { SizeFields } from './size-fields.ts';
import { dotPicture } from './svg.ts';

interface Draft {
  name: string;
  shape: Shape;
  readonly sheet: Pattern;
}

/** Unsaved work, by pattern id, so that a stray Escape does not lose it. */
const drafts = new Map<string | undefined, Draft>();

function draftOf(saved: OwnPattern | undefined): Draft {
  const board = saved ? readBoard(saved.board) : new Pattern(5);
  const sheet = new Pattern(LONGEST_SIDE);
  copyCorner(board, sheet, board);
  return { name: saved?.name ?? 'My pattern', shape: { rows: board.rows, columns: board.columns }, sheet };
}

function copyCorner(from: Pattern, to: Pattern, { rows, columns }: Shape): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) to.set(row, column, from.get(row, column));
  }
}

/** Paints a new pattern, or with an id one that is saved. */
export class EditorFrame extends Frame {
  #colour = 'O';

  constructor(context: AppletContext, id?: string) {
    super('Pattern editor');
    const draft = drafts.get(id) ?? draftOf(id ? context.saves.read(OWN_PATTERN_SHELF, id) : undefined);
    drafts.set(id, draft);
    const name = element('input', { value: draft.name, autocomplete: 'off' });
    const size = new SizeFields(draft.shape);
    const easel = new Easel(draft.sheet, () => this.#colour);
    easel.show(draft.shape);

    const details = buttonRow(field('Name', name), ...size.fields);
    // Half-typed sizes pass in silence. One that is left wrong is explained.
    details.oninput = () => {
      draft.name = name.value;
      if (faultOf(() => size.read())) return;
      draft.shape = size.read();
      easel.show(draft.shape);
    };
    details.onchange = () => this.attempt(() => void size.read());

    const leave = (): void => {
      drafts.delete(id);
      this.close();
    };
    const save = (): void => {
      const board = new Pattern(size.read());
      copyCorner(draft.sheet, board, board);
      context.go({ kind: 'pattern', id: saveOwnPattern(context.saves, name.value, board, id) });
      leave();
    };
    const keys = note(
      'Keys: arrows move, Space paints, 1 to 8 pick a colour, R and C fill the row and column.',
    );
    keys.classList.add('for-keyboards');
    const tools = block(
      'editor-tools',
      details,
      this.#palette(easel),
      note('Press or drag to paint. An arrow fills its line.'),
      keys,
    );
    const buttons = buttonRow(submitButton('Save and play'), button('Discard', leave));
    this.dialog.className = 'editor';
    this.append(form(() => this.attempt(save), tools, easel.element, buttons));
  }

  #palette(easel: Easel): HTMLElement {
    const swatches = Object.entries(PALETTE).map(([letter, dot]) => [
      letter,
      element(
        'span',
        { title: dot.name },
        dotPicture(dot),
        element('span', { className: 'unseen' }, dot.name),
      ),
    ]);
    const palette = choice<string>('Colour', Object.fromEntries(swatches), this.#colour, (letter) => {
      this.#colour = letter;
    });
    palette.className = 'palette';
    easel.element.addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
      if (!ctrlKey && !metaKey && !altKey) palette.querySelectorAll('input')[Number(key) - 1]?.click();
    });
    return palette;
  }
}
