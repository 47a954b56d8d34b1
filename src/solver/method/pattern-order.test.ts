import { expect, test } from 'vitest';
import { BUILT_IN_PATTERNS } from '../../model/rotation/built-in-patterns.ts';
import { dealt } from './method.support.ts';
import { solveByMethod, TRICK_NAMES } from './method.ts';

test('the built-in patterns are in order of the hardest trick that they need, then of size', () => {
  const tricks = Object.keys(TRICK_NAMES);
  const measured = BUILT_IN_PATTERNS.map(({ name, goal }) => {
    const steps = Array.from({ length: 20 }, (_, seed) => solveByMethod(dealt(goal, seed), goal)).flat();
    const hardest = Math.max(...steps.map((step) => tricks.indexOf(step.trick)));
    return { name, hardest, size: goal.cells.length };
  });
  // A large picture is a long job, however easy its tricks.
  const rank = ({ hardest, size }) => Math.max(hardest, size >= 36 ? tricks.indexOf('cycle-three') : 0);
  expect(measured).toEqual(measured.toSorted((a, b) => rank(a) - rank(b) || a.size - b.size));
});
