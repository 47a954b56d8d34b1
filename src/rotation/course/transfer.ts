import { digitsPart } from '../../core/transfer.ts';
import { plural } from '../../model/words.ts';
import { SAVED_PASSES } from './saved.ts';
import { SYLLABUS } from './syllabus.ts';

export const COURSE_PART = digitsPart(
  SAVED_PASSES,
  SYLLABUS.map(({ id }) => id),
  [true],
  (count) => `Learn: ${plural(count, 'more lesson')} done`,
);
