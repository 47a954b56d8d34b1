import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../model/input-error.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { distancesFrom } from '../../model/rotation/boards.support.ts';
import { numberedPattern, patternOf } from '../../model/rotation/pattern.ts';
import { anyPuzzle, dealt, finishedDots, withCellsSwapped, withTwins } from './method.support.ts';
import { nextStep, solveByMethod } from './method.ts';

/** Replays the method through Pattern, and lists every promise that it breaks. */
function brokenPromises(start, goal) {
  const broken = [];
  const lastRow = goal.cells.length - goal.columns;
  let board = start;
  let setbacks = 0;
  for (let step = nextStep(board, goal); step && broken.length === 0; step = nextStep(board, goal)) {
    const after = board.after(step.moves);
    const was = finishedDots(board, goal);
    const is = finishedDots(after, goal);
    const tracked = numberedPattern(goal).after(step.moves);
    if (is <= was) setbacks++;
    const promises = {
      'keeps finished rows': is >= was - (was % goal.columns),
      'gains above the last row': is > was || was >= lastRow,
      'fails to gain at most twice': setbacks <= 2,
      'says why if it does not gain': is > was || step.say.includes('cannot swap alone'),
      'brings the named dot home': tracked.cells[step.home] === String(step.dot + 1),
      'names a dot that belongs there': board.cells[step.dot] === goal.cells[step.home],
      'is made of its parts': step.parts.flatMap((part) => part.moves).join() === step.moves.join(),
      'has parts that are each one turn': step.parts.every((part) => new Set(part.moves).size === 1),
    };
    for (const [promise, isKept] of Object.entries(promises)) {
      if (!isKept) broken.push(`${promise}: ${goal.columns} wide, ${board.cells} to ${goal.cells}`);
    }
    board = after;
  }
  return board.equals(goal) ? broken : [...broken, 'reaches the goal'];
}

const shapes = (sides) => sides.flatMap((rows) => sides.map((columns) => ({ rows, columns })));
const lastTwoSwapped = (goal) => withCellsSwapped(goal, goal.cells.length - 2, goal.cells.length - 1);

describe('the method keeps its promises', () => {
  test.each([
    ['small', 7, 400],
    ['large', 20, 12],
  ])('on %s boards of any shape and colouring', (_, max, numRuns) => {
    const keeps = ({ start, goal }) => expect(brokenPromises(start, goal)).toEqual([]);
    fc.assert(
      fc.property(anyPuzzle(fc.integer({ min: 2, max })), (puzzle) => void keeps(puzzle)),
      { numRuns },
    );
  });

  test('with the last two numbers swapped, on every shape that allows it', () => {
    const sides = Array.from({ length: 19 }, (_, index) => index + 2);
    const goals = shapes(sides).filter(({ rows, columns }) => (rows * columns) % 2 === 0);
    expect(goals.map(numberedPattern).flatMap((goal) => brokenPromises(lastTwoSwapped(goal), goal))).toEqual(
      [],
    );
  });

  test.each(shapes([2, 3, 4, 5]))('with lone twins anywhere on $rows rows of $columns', (shape) => {
    for (let one = 0; one < shape.rows * shape.columns; one++) {
      for (let other = 0; other < one; other++) {
        const goal = withTwins(shape, one, other);
        expect(brokenPromises(lastTwoSwapped(goal), goal)).toEqual([]);
      }
    }
  });

  test('with both sides odd, and many twins but none of the last two dots', () => {
    const others = fc.array(fc.constantFrom(...'BOGPRS'), { minLength: 19, maxLength: 19 });
    fc.assert(
      fc.property(others, (cells) => {
        const goal = patternOf({ rows: 3, columns: 7 }, [...cells, 'Y', 'V']);
        expect(brokenPromises(lastTwoSwapped(goal), goal)).toEqual([]);
      }),
    );
  });

  test.each(['1,2/3,4', '1,2,3/4,5,6', '1,2/3,4/5,6', 'BOB/OOO/BOB'])('on every position of %s', (text) => {
    const goal = readBoard(text);
    const starts = [...distancesFrom(goal).keys()].map((cells) => patternOf(goal, cells.split(',')));
    expect(starts.flatMap((start) => brokenPromises(start, goal))).toEqual([]);
  });
});

test.each([
  [4, 65],
  [5, 110],
])('numbered boards %i wide take under %i moves on average', (side, limit) => {
  const goal = numberedPattern({ rows: side, columns: side });
  const steps = Array.from({ length: 100 }, (_, seed) => solveByMethod(dealt(goal, seed), goal)).flat();
  expect(steps.flatMap((step) => step.moves).length / 100).toBeLessThan(limit);
});

test('a step names its dot by number or by colour', () => {
  const sixteen = numberedPattern({ rows: 4, columns: 4 });
  expect(nextStep(readBoard('1,2,3,4/5,6,14,11/7,16,9,13/10,8,15,12'), sixteen)).toMatchObject({
    trick: 'fetch',
    say: 'Bring 7 home',
    parts: [
      { label: 'Column down', moves: ['D2'] },
      { label: 'Dot in', moves: ['R2', 'R2'] },
      { label: 'Column up', moves: ['U2'] },
    ],
  });
  expect(nextStep(readBoard('OO/BO'), readBoard('BO/OO')).say).toBe('Bring the blue dot home');
});

test('a goal out of reach is refused with the reason', () => {
  const goal = numberedPattern({ rows: 3, columns: 3 });
  expect(() => solveByMethod(lastTwoSwapped(goal), goal)).toThrow(/parity/);
  expect(() => solveByMethod(readBoard('BO/OO'), readBoard('BB/OO'))).toThrow(InputError);
});
