import * as v from 'valibot';
import type { MoveCodes } from '../../common/challenge.ts';
import { gameKinds } from '../../core/game-kinds.ts';
import { type GameRecord, newRecord } from '../../core/record.ts';
import type { RulesReader } from '../../core/rules.ts';
import { readPuzzle, writeBoard } from '../../model/rotation/board-text.ts';
import {
  axisOf,
  codeOf,
  inverse,
  isMove,
  lineCount,
  lineOf,
  type Move,
  moveOfCode,
} from '../../model/rotation/move.ts';
import type { Pattern } from '../../model/rotation/pattern.ts';
import { TEACHING_FIELDS } from '../teach/saved.ts';

export const rotationRules: RulesReader<Pattern, Move> = (boards) => {
  const { start, goal } = readPuzzle(boards.start, boards.goal);
  return {
    start,
    goal,
    isScramble: !start.equals(goal),
    after: (board, move) => (lineOf(move) < lineCount(board, axisOf(move)) ? board.after([move]) : undefined),
    before: (board, played) => board.after(played.slice(-1).map(inverse)),
    isGoal: (board) => board.equals(goal),
  };
};

export const ROTATION_MOVE = v.custom<Move>((move) => typeof move === 'string' && isMove(move));

export const ROTATION_GAMES = gameKinds('game', ROTATION_MOVE, rotationRules, TEACHING_FIELDS);

export function freePlay(goal: Pattern): GameRecord<Move> {
  return newRecord<Move>(writeBoard(goal), writeBoard(goal), 'free', []);
}

export const ROTATION_CODES: MoveCodes<Move> = { readRules: rotationRules, codeOf, moveOfCode };
