import { type Crossing, writeCrossing } from '../../play/traffic-jam/addresses.ts';
import { commonEntries } from '../frames/common-entries.ts';
import { checkbox, paragraph } from '../frames/controls.ts';
import { closingButton } from '../frames/frame.ts';
import { COMMON_KEYS, type KeyHelp, keyList } from '../frames/help-frame.ts';
import { picture, svg } from '../frames/svg.ts';
import type { Menus } from '../page.ts';
import { groupsFrame } from './groups-frame.ts';
import type { JamSnapshot } from './words.ts';

export const TRAFFIC_JAM_MENUS: Menus<JamSnapshot> = {
  help({ details }) {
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
      paragraph('Scramble deals another position that can be won. Start over brings back the line-up.'),
      ...keyList([['Arrows', 'Choose a rock'], ['Enter', 'Move its arrow'], ...hint, ...COMMON_KEYS]),
    ];
  },

  more({ details, settings, record }, page) {
    const { controller } = page;
    let crossing: Crossing = details;
    const solution = closingButton('Show solution', () => controller.showSolution());
    solution.hidden = !details.aids;
    return [
      closingButton('Groups', () => groupsFrame(page, crossing).show()),
      checkbox('Lesson panel', settings.showsLesson, (showsLesson) =>
        controller.changeSettings({ showsLesson }),
      ),
      checkbox('Aids', details.aids, (aids) => {
        crossing = { ...crossing, aids };
        page.go(writeCrossing(crossing));
        solution.hidden = !aids;
      }),
      solution,
      ...commonEntries(page, () => writeCrossing({ ...crossing, start: record.start })),
    ];
  },
};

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
