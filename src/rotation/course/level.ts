import type { Level } from '../../core/level.ts';
import { type Mode, ORDINARY } from '../../core/mode.ts';
import type { Services } from '../../core/services.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import type { Fields } from '../../reader/link.ts';
import { runLength } from '../../solver/method/cells.ts';
import { rotationRules } from '../board/rules.ts';
import { aimOf, dealTrial, recordOf } from './exercise.ts';
import { type CourseDetails, courseHooks } from './referee.ts';
import { SAVED_EXERCISES } from './saved.ts';
import { addressOf, lessonAt } from './syllabus.ts';

export type { CourseDetails } from './referee.ts';

const LEARNING: Mode = { ...ORDINARY, clock: 'none', par: 'none', keepsGames: false };

/** One lesson of the course. Its games are saved apart from the player's own. */
export function courseLevel(
  fields: Fields,
  { saves, random }: Services,
): Level<Pattern, Move, CourseDetails> {
  const lesson = lessonAt(fields.get('learn') ?? '', saves);
  const address = addressOf(lesson);
  return {
    address,
    title: lesson.title,
    mode: LEARNING,
    isLink: false,
    isAside: true,
    showsAddress: true,
    slot: { kind: SAVED_EXERCISES, id: lesson.id },
    fresh: recordOf(lesson, 'watch', lesson.demonstration.start),
    readRules(boards) {
      const rules = rotationRules(boards);
      const aim = aimOf(lesson, boards.start);
      return { ...rules, isGoal: (board) => runLength(board.cells, rules.goal.cells) >= aim };
    },
    scramble: () => dealTrial(lesson, random, saves.read(SAVED_EXERCISES, lesson.id)?.start),
    linkTo: () => address,
    hooks: (session) => courseHooks(lesson, session, saves),
  };
}
