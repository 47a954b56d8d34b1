import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBoard } from '../../model/rotation/board-text.ts';
import { allMoves, readMoves } from '../../model/rotation/move.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { anyPuzzle, dealt, withCellsSwapped, withTwins } from '../../solver/method/method.support.ts';
import { solveByMethod } from '../../solver/method/method.ts';
import { follow } from './follow.ts';
import { hasOnlyLastRowWrong } from './tutor.ts';

const SIXTEEN = numberedPattern({ rows: 4, columns: 4 });
const SEVEN_NEXT = readBoard('1,2,3,4/5,6,14,11/7,16,9,13/10,8,15,12');
const smallPuzzle = anyPuzzle(fc.integer({ min: 2, max: 5 }));

const after = (moves, start = SEVEN_NEXT, anchor = 0) => follow(start, SIXTEEN, readMoves(moves), anchor);
const states = (teaching) => teaching.parts.map((part) => part.state).join(' ');

/** Makes each move that is marked, until the win, and returns all that was shown. */
function obey(start, goal, played = [], anchor = played.length) {
  const shown = [];
  for (let now = follow(start, goal, played, anchor); now; now = follow(start, goal, played, now.anchor)) {
    if (shown.push(now) > 1000) throw new Error('It goes round in circles.');
    played.push(now.next);
  }
  expect(start.after(played).cells).toEqual(goal.cells);
  return shown;
}

describe('a step', () => {
  test('opens with its trick, its dot and its first move', () => {
    expect(after('')).toMatchObject({
      heading: 'Row 2 of 4 · Fetch',
      title: 'Bring 7 home',
      words: 'Next: Column 3 down, to meet 7. Fetch: Bring 7 home.',
      dot: 8,
      home: 6,
      settled: [0, 1, 2, 3, 4, 5],
    });
  });

  test('ticks off its parts, while the rings and the settled dots move with the board', () => {
    const moments = ['', 'D2', 'D2 R2', 'D2 R2 R2'].map((moves) => after(moves));
    expect(moments.map(states)).toEqual([
      'now later later',
      'done now later',
      'done now later',
      'done done now',
    ]);
    expect(moments.map(({ dot }) => dot)).toEqual([8, 8, 9, 10]);
    expect(moments.map(({ home }) => home)).toEqual([6, 10, 10, 6]);
    expect(moments[1].settled).toEqual([0, 1, 3, 4, 5, 6]);
  });

  test('slides the place along the last row in Cycle three, but not in Swap two', () => {
    const threeWrong = readBoard('1,2,3,4/5,6,7,8/9,10,11,12/13,15,16,14');
    expect(after('U3 R3', threeWrong)).toMatchObject({ trick: 'cycle-three', dot: 11, home: 14 });
    expect(after('U2 L3', withCellsSwapped(SIXTEEN, 14, 15))).toMatchObject({ trick: 'swap-two', home: 15 });
  });

  test('rings the spare and then the stray, once Cycle three has placed its dot', () => {
    const threeWrong = readBoard('1,2,3,4/5,6,7,8/9,10,11,12/13,15,16,14');
    // The last row reads 16 4 13 14, and then 4 13 14 15.
    expect(after('U3 R3 R3 D3', threeWrong)).toMatchObject({ dot: 12, home: 15 });
    expect(after('U3 R3 R3 D3', threeWrong).settled).toContain(15);
    expect(after('U3 R3 R3 D3 L3 U3', threeWrong)).toMatchObject({ dot: 12, home: 15 });
  });

  test('goes on with whichever spare the player lifts', () => {
    const goal = numberedPattern({ rows: 2, columns: 6 });
    const start = readBoard('1,2,3,4,5,6/7,9,10,11,12,8');
    for (const slides of [1, 2, 3]) {
      const played = readMoves(`U5 L1 L1 D5 ${'L1 '.repeat(slides)}U5`);
      const shown = obey(start, goal, played, 0);
      expect(states(shown[0])).toBe('done done done now');
      expect(shown.filter((teaching) => teaching.isAstray)).toEqual([]);
    }
    // 7 is finished, so it is no spare.
    expect(follow(start, goal, readMoves('U5 L1 L1 D5 R1 U5'), 0).isAstray).toBe(true);
  });

  test('counts a line turned the other way round', () => {
    expect(after('D2 L2')).toMatchObject({ anchor: 0, next: 'L2', isAstray: false });
    expect(after('U2 U2 U2 L2 L2')).toMatchObject({ anchor: 0, next: 'U2', isAstray: false });
  });

  test('lets two columns go back in either order', () => {
    const start = withCellsSwapped(SIXTEEN, 5, 6);
    expect(after('D2 D1 L2 U1', start)).toMatchObject({ next: 'U2', isAstray: false });
    expect(after('D1 D2 L2 U2', start)).toMatchObject({ next: 'U1', isAstray: false });
  });

  test('gives way to the next when its aim is reached, by any means', () => {
    expect(after('R2 D2 R2 U2')).toMatchObject({ anchor: 4, title: 'Bring 8 home' });
  });

  test('is taken up again when Undo goes back into it', () => {
    expect(after('D2 R2 R2', SEVEN_NEXT, 4)).toMatchObject({ anchor: 0, title: 'Bring 7 home', next: 'U2' });
  });
});

describe('a wrong move', () => {
  test('is taken back, and the step goes on where it was', () => {
    const astray = after('D2 R0 D1');
    expect(astray).toMatchObject({ anchor: 0, isAstray: true, title: 'Bring 7 home', next: 'U1' });
    expect(states(astray)).toBe('done now later');
    expect(after('D2 R0 D1 U1').next).toBe('L0');
    expect(after('D2 R0 D1 U1 L0')).toEqual(after('D2'));
  });

  test('that breaks nothing just changes the plan', () => {
    expect(after('R2')).toMatchObject({ anchor: 1, isAstray: false, title: 'Bring 7 home', dot: 9 });
  });

  test('is not worth taking back once there are dozens', () => {
    expect(after('R0 D0 R1 D1 '.repeat(11))).toMatchObject({ anchor: 44, isAstray: false });
  });
});

describe('doing as told', () => {
  test('plays the method, and is never astray', () => {
    fc.assert(
      fc.property(smallPuzzle, ({ start, goal }) => {
        expect(obey(start, goal).filter((teaching) => teaching.isAstray)).toEqual([]);
      }),
    );
    const goal = numberedPattern({ rows: 6, columns: 5 });
    const moves = solveByMethod(dealt(goal, 1), goal).flatMap((step) => step.moves);
    expect(obey(dealt(goal, 1), goal).map(({ next }) => next)).toEqual(moves);
  });

  test('gets through a trade of twins, wherever they are', () => {
    for (let one = 0; one < 13; one++) {
      for (let other = 0; other < one; other++) {
        const goal = withTwins({ rows: 3, columns: 5 }, one, other);
        const shown = obey(withCellsSwapped(goal, 13, 14), goal);
        expect(shown[0].words).toContain('cannot swap alone');
        expect(shown.filter((teaching) => teaching.isAstray)).toEqual([]);
      }
    }
  });

  test('wins after any wandering and undoing', () => {
    const actions = fc.array(fc.tuple(fc.constantFrom('obey', 'obey', 'wander', 'undo'), fc.nat()), {
      size: 'medium',
    });
    fc.assert(
      fc.property(smallPuzzle, actions, ({ start, goal }, actions) => {
        const [played, moves] = [[], allMoves(goal)];
        let anchor = 0;
        for (const [action, number] of actions) {
          for (let count = action === 'obey' ? number % 20 : 0; count > 0; count--) {
            const teaching = follow(start, goal, played, anchor);
            if (teaching) played.push(teaching.next);
            anchor = teaching?.anchor ?? anchor;
          }
          if (action === 'wander') played.push(moves[number % moves.length]);
          if (action === 'undo') played.splice(-1 - (number % 5));
          if (number % 2) anchor = follow(start, goal, played, anchor)?.anchor ?? anchor;
        }
        obey(start, goal, played, anchor);
      }),
    );
  });
});

test('only the last row is wrong when the rest is right and the board is not solved', () => {
  const boards = [SIXTEEN, SIXTEEN.after(['L3']), withCellsSwapped(SIXTEEN, 11, 12)];
  expect(boards.map((board) => hasOnlyLastRowWrong(board, SIXTEEN))).toEqual([false, true, false]);
});
