import type { Level } from '../../core/level.ts';
import { type Mode, ORDINARY } from '../../core/mode.ts';
import type { Services } from '../../core/services.ts';
import type { Move } from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import type { Fields } from '../../reader/link.ts';
import { runLength } from '../../solver/method/cells.ts';
import { rotationRules } from '../board/rules.ts';
import { aimOf, dealTrial, recordOf } from './exercise.ts';
import { CourseReferee } from './referee.ts';
import { SAVED_EXERCISES } from './saved.ts';
import { addressOf, chapterAt } from './syllabus.ts';

const COURSE_MODE: Mode = { ...ORDINARY, hintedBy: 'nothing', clock: 'none', par: 'none', keepsGames: false };

/** One chapter of the course. Its games are saved apart from the player's own. */
export function courseLevel(fields: Fields, services: Services): Level<Pattern, Move> {
  const { saves, random } = services;
  const chapter = chapterAt(fields.get('learn') ?? '', saves);
  const address = addressOf(chapter);
  return {
    address,
    title: chapter.title,
    tab: 'learn',
    mode: COURSE_MODE,
    isLink: false,
    isDetour: true,
    showsAddress: true,
    slot: { kind: SAVED_EXERCISES, id: chapter.id },
    fresh: recordOf(chapter, chapter.demonstration.start, { phase: 'watch' }),
    readRules(boards) {
      const rules = rotationRules(boards);
      const aim = aimOf(chapter, boards.start);
      return { ...rules, isFarEnough: (board) => runLength(board.cells, rules.goal.cells) >= aim };
    },
    scramble: () => dealTrial(chapter, random, saves.read(SAVED_EXERCISES, chapter.id)?.start),
    linkTo: () => address,
    referee: (session, update) => new CourseReferee(chapter, session, update, services),
  };
}
