import type { News } from '../../../shell/widgets/status-line.ts';
import { runLength } from '../../../solver/method/cells.ts';
import { afterMove } from '../../board/view/board-applet.ts';
import { teachingNews } from '../../teach/view/teach-card.ts';
import type { CourseSnapshot } from '../commands.ts';
import { numberOf } from '../syllabus.ts';

/** The status line of the course. In a demonstration the card has both sentences, so this has none. */
export function describeCourse(snapshot: CourseSnapshot): News {
  const { details, isOver, board, goal, record } = snapshot;
  const { phase, teaching, aim, lesson, passes } = details;
  if (phase === 'watch') return afterMove(snapshot, demonstrationWords(snapshot));
  if (teaching) return teachingNews(teaching);
  if (!isOver) {
    const finished = `${runLength(board.cells, goal.cells)} of ${aim} finished`;
    return afterMove(snapshot, `${finished}${record.hinted ? ', with help' : ''}.`);
  }
  if (phase === 'guided') return 'Goal achieved.';
  if (record.result?.hinted) return 'Goal achieved, with help.';
  return `Goal achieved: ${passes.every(Boolean) ? 'the whole course' : `lesson ${numberOf(lesson)}`} is done.`;
}

function demonstrationWords({ details: { teaching, example } }: CourseSnapshot): string {
  if (!teaching) return 'End of the demonstration';
  const part = teaching.parts.findIndex(({ state }) => state === 'now') + 1;
  return example?.parts ? `Demonstration, part ${part} of ${teaching.parts.length}` : teaching.heading;
}
