import type { Groups } from '../../../model/traffic-jam/traffic-jam.ts';
import { confirmFrame } from '../../../shell/frames/confirm-frame.ts';
import type { Frame } from '../../../shell/frames/frame.ts';
import { numberFrame } from '../../game/view/number-frame.ts';
import { groupsInWords } from '../../game/view/words.ts';
import type { LessonTable } from '../commands.ts';
import type { LessonRow } from '../table.ts';

export function typeInFrame(lesson: LessonTable, groups: Groups): Frame {
  return numberFrame({
    title: 'Type in a result',
    question: 'Which groups did the pupil play, and in how many moves? The row is marked as typed.',
    fields: { Left: groups.left, Right: groups.right, Total: '' },
    verb: 'Add',
    accept: (left, right, total) => lesson.typeIn(left, right, total),
  });
}

export function predictFrame(lesson: LessonTable, row: LessonRow, done: () => void): Frame {
  return numberFrame({
    title: `Prediction for ${groupsInWords(row)}`,
    question: 'How many moves did the class expect? Leave it blank for none.',
    fields: { Moves: row.prediction ?? '' },
    verb: 'Save',
    accept: (total) => lesson.predictRow(row, total),
    done,
  });
}

export function removeFrame(lesson: LessonTable, row: LessonRow, done: () => void): Frame {
  return confirmFrame({
    title: 'Remove row',
    warning: `Remove this result for ${groupsInWords(row)} from the table?`,
    verb: 'Remove',
    confirm() {
      lesson.remove(row);
      done();
    },
  });
}

export function clearFrame(confirm: () => void): Frame {
  return confirmFrame({
    title: 'Clear table',
    warning:
      'Remove every row, and start every game afresh for the next class? The old games stay in Recent games.',
    verb: 'Clear',
    confirm,
  });
}
