import type { Groups } from '../../../model/traffic-jam/traffic-jam.ts';
import type { LessonRow } from '../../../play/traffic-jam/lesson/saved.ts';
import type { LessonTable } from '../../../play/traffic-jam/lesson/table.ts';
import { confirmFrame } from '../../frames/confirm-frame.ts';
import type { Frame } from '../../frames/frame.ts';
import { numberFrame } from '../number-frame.ts';
import { groupsInWords } from '../words.ts';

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
