import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { Session } from '../../session.ts';
import type { Teaching } from '../teaching/follow.ts';
import type { CourseLesson } from './course-lesson.ts';
import type { Exercise } from './exercise.ts';

/** What the lesson says about the board as it stands. */
export function narrate(
  { trial }: CourseLesson,
  { example }: Exercise,
  { isOver, record, board }: Session<Pattern, Move>,
  teaching?: Teaching,
): string {
  if (isOver && example) return example.ending;
  if (isOver)
    return record.result?.hinted ? 'Now try a fresh one with no help, as only that counts.' : trial.ending;
  if (!teaching) return trial.task;
  if (teaching.isAstray) return 'That leaves the guided moves, so follow the marked arrow back.';
  return (
    example?.parts?.[teaching.parts.findIndex(({ state }) => state === 'now')] ?? choice(teaching, board)
  );
}

/** Why it is this dot, and this trick. A lesson's dots are numbered, so a dot's name tells its place. */
function choice({ trick, subject }: Teaching, { columns }: Pattern): string {
  const number = Number(subject);
  if (trick === 'swap-two') return `Only ${number - 1} and ${number} are left, so use Swap two.`;
  if (trick === 'cycle-three') return `${number} is next and belongs in the last row, so use Cycle three.`;
  if (trick === 'fetch') return `${number} is next and belongs in a middle row, so use Fetch.`;
  if (number <= columns) return `${number} is next and belongs in the top row, so use Slide.`;
  return `${number} is next and nothing in its row is finished yet, so just slide it along.`;
}
