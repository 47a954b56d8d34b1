import { type Content, element } from '../../../platform/dom.ts';
import { paragraph } from '../../../shell/frames/controls.ts';
import { COMMON_KEYS, type KeyHelp, keyList } from '../../../shell/frames/help-frame.ts';
import { picture, svg } from '../../../shell/frames/svg.ts';
import type { JamSnapshot } from '../level.ts';

export function help({ details }: JamSnapshot): Content[] {
  const hint: KeyHelp[] = details.aids ? [['H', 'Hint']] : [];
  return [
    paragraph(
      'Two groups meet on a row of rocks. Get them past each other, with the empty rock between them.',
    ),
    hopPicture(),
    paragraph(
      'Press an arrow to move it the way it points. It can step onto the empty rock just ahead, ',
      'or jump to it over one arrow that faces it. Nobody goes backward.',
    ),
    paragraph(
      element('strong', {}, 'The game can jam,'),
      ' so that nobody can move. Undo or start over, and try another way. ',
      'Scramble deals another position that can be won.',
    ),
    paragraph(
      'Under More, Aids marks who can move and gives hints, Groups changes the number of people, ',
      'and Lesson panel adds a record and a table for a class.',
    ),
    ...keyList([['Arrows', 'Choose a rock'], ['Enter', 'Move its arrow'], ...hint, ...COMMON_KEYS]),
  ];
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
      fill: facing > 0 ? 'var(--rightward)' : 'var(--leftward)',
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
