import { readBoard } from '../../model/rotation/board-text.ts';
import { STAR_FACTOR } from '../../play/award.ts';
import type { Place } from '../../play/place.ts';
import { type Content, element } from '../dom.ts';
import { heading, paragraph } from './controls.ts';
import { Frame } from './frame.ts';
import { picture, SvgPen, svg } from './svg.ts';

/** How to play the game that is showing. */
export class HelpFrame extends Frame {
  constructor(place: Place) {
    super('Help', ...(place.kind === 'traffic-jam' ? trafficJamHelp(place.aids) : rotationHelp()));
  }
}

function rotationHelp(): Content[] {
  return [
    paragraph('Pick a coloured square, press Scramble, and make the puzzle match its goal again.'),
    rotationPicture(),
    paragraph(
      'Drag a row or column, or press an arrow beside it. The dot that leaves one end comes back at the other. ',
      'A right click on an arrow goes the other way.',
    ),
    paragraph(
      'Win without a hint and the square turns black. Par is the shortest solution that the game found: ',
      `stay within ${STAR_FACTOR} times par for a star.`,
    ),
    ...keys([
      ['Arrows', 'Move the cursor'],
      ['Shift or Space + arrow', "Rotate the cursor's line"],
      ['H', 'Hint'],
    ]),
  ];
}

function trafficJamHelp(hasAids: boolean): Content[] {
  return [
    paragraph(
      'Two groups meet on a row of rocks. Get them past each other, with the empty rock between them.',
    ),
    hopPicture(),
    paragraph(
      'Press an arrow to move it the way it points. It can step onto the empty rock just ahead, ',
      'or jump to it over one arrow that faces it. Nobody goes backward.',
    ),
    paragraph('Scramble deals another position that can be won. Start over brings back the line-up.'),
    ...keys([['Arrows', 'Choose a rock'], ['Enter', 'Move its arrow'], ...(hasAids ? [['H', 'Hint']] : [])]),
  ];
}

function keys(own: string[][]): Content[] {
  const all = [
    ...own,
    ['S', 'Scramble'],
    ['Ctrl/Cmd+Z', 'Undo'],
    ['Shift+Ctrl/Cmd+Z or Ctrl+Y', 'Redo'],
    ['?', 'Help'],
  ];
  const entries = all.flatMap(([key, effect]) => [element('dt', {}, key), element('dd', {}, effect)]);
  return [heading('Keys'), element('dl', { className: 'keys' }, ...entries)];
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

function hopPicture(): SVGElement {
  const made = picture(
    320,
    110,
    'example',
    'A step onto the next rock, and a jump over one arrow that faces it.',
  );
  const rock = (cx: number): SVGElement => svg('ellipse', { cx, cy: 72, rx: 20, ry: 8, class: 'rock' });
  const person = (x: number, facing: number): SVGElement =>
    svg('path', {
      d: 'M-18-6h19v-9l18 15l-18 15v-9h-19z',
      transform: `translate(${x} 54) scale(${facing} 1)`,
      class: facing > 0 ? 'rightward' : 'leftward',
    });
  made.append(
    ...[40, 92, 180, 232, 284].map(rock),
    ...[person(40, 1), person(180, 1), person(232, -1)],
    svg('path', {
      d: 'M48 33Q80 14 92 56m-9-7l9 7l4-11M188 33Q262-14 284 56m-10-6l10 6l3-11',
      class: 'trail',
    }),
    ...[svg('text', { x: 66, y: 101 }, 'Step'), svg('text', { x: 232, y: 101 }, 'Jump')],
  );
  return made;
}
