import type { MoveCodes } from '../../common/challenge.ts';
import type { RulesReader } from '../../core/rules.ts';
import { InputError } from '../../model/input-error.ts';
import { type Junction, readJunction } from '../../model/traffic-jam/junction.ts';
import { jamRules } from '../river/rules.ts';

export const junctionRules: RulesReader<Junction, number> = (boards) => {
  const start = readJunction(boards.start);
  const goal = readJunction(boards.goal);
  const placesOf = ({ cells }: Junction): string => cells.toSorted().join('');
  if (start.footprint !== goal.footprint || placesOf(start) !== placesOf(goal))
    throw new InputError('The goal does not fit the start.');
  return jamRules(start, goal, true);
};

export const JUNCTION_CODES: MoveCodes<number> = {
  readRules: junctionRules,
  codeOf: (rock) => rock,
  moveOfCode: (code) => code,
};
