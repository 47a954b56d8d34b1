import { readBoard } from '../../../model/rotation/board-text.ts';
import { type Content, element } from '../../../platform/dom.ts';
import { buttonRow, paragraph } from '../../../shell/frames/controls.ts';
import { closingButton } from '../../../shell/frames/frame.ts';
import { COMMON_KEYS, type KeyHelp, keyList, unlessTouch } from '../../../shell/frames/help-frame.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { picture, svg } from '../../../shell/frames/svg.ts';
import { STAR_FACTOR } from '../../patterns/results.ts';
import { recipes } from '../../teach/view/recipes.ts';
import { SvgPen } from './dot-pictures.ts';

export const BOARD_KEYS: readonly KeyHelp[] = [
  ['Arrows, Home, End', 'Move the cursor'],
  ['Shift or Space + arrow', "Rotate the cursor's line"],
];

export function howToMove(): Content[] {
  return [
    rotationPicture(),
    paragraph(
      'Drag a row or column, or press an arrow beside it. The dot that leaves one end comes back at the other.',
      ...unlessTouch(' A right click on an arrow goes the other way.'),
    ),
  ];
}

export function playHelp(page: Page): Content[] {
  const learn = closingButton('Learn', () => page.go('learn'));
  learn.classList.add('primary');
  return [
    paragraph('Pick a coloured square, press Scramble, and make the puzzle match its goal again.'),
    ...howToMove(),
    paragraph(
      'Hint marks one move of a short way. Teach me shows a method that works on any board, and a short course lets you learn it.',
    ),
    buttonRow(learn),
    element('details', {}, element('summary', {}, 'The four tricks'), ...recipes()),
    paragraph(
      `Win without Hint or Teach me and the square turns black. Stay within ${STAR_FACTOR} times par for a star. `,
      'Par is the length of a short solution, and is the same for everybody. It can sometimes be beaten.',
    ),
    ...keyList([...BOARD_KEYS, ['H', 'Hint'], ...COMMON_KEYS]),
  ];
}

function rotationPicture(): SVGElement {
  const made = picture(
    320,
    110,
    'example',
    'The middle row moves one step right, and its last dot wraps round.',
  );
  const before = readBoard('BBB/OGP/BBB');
  for (const [board, x] of [
    [before, 30],
    [before.after(['R1']), 194],
  ] as const) {
    made.append(svg('rect', { x: x - 3, y: 38, width: 102, height: 34, rx: 17, class: 'band' }));
    board.draw(new SvgPen(made), 28, 6, x, 7);
  }
  made.append(svg('path', { d: 'M146 55h28m-9-9l9 9l-9 9', class: 'trail' }));
  return made;
}
