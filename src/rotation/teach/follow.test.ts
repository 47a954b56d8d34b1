import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../model/random.ts';
import { readBoard } from '../../model/rotation/board-text.ts';
import { allMoves, readMoves } from '../../model/rotation/move.ts';
import { numberedPattern } from '../../model/rotation/pattern.ts';
import { anyPuzzle, dealt, withCellsSwapped, withTwins } from '../../solver/method/method.support.ts';
import { solveByMethod } from '../../solver/method/method.ts';
import { follow } from './follow.ts';

const SIXTEEN = numberedPattern({ rows: 4, columns: 4 });
const SEVEN_NEXT = readBoard('1,2,3,4/5,6,14,11/7,16,9,13/10,8,15,12');
const smallPuzzle = anyPuzzle(fc.integer({ min: 2, max: 5 }));

const after = (moves, start = SEVEN_NEXT, anchor = 0) => follow(start, SIXTEEN, readMoves(moves), anchor);
const PICNIC = readBoard('RYRY/YRYR/RYRY/YRYR');
const THREE_WRONG = readBoard('1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,16');
const states = (teaching) => teaching.parts.map((part) => part.state).join(' ');

/** Makes each move that is marked, until the win, and returns all that was shown. None may be blamed. */
function obey(start, goal, played = [], anchor = 0) {
  const shown = [];
  for (let now = follow(start, goal, played, anchor); now; now = follow(start, goal, played, now.anchor)) {
    if (shown.length > 0) expect(now.reason ?? '').not.toMatch(/not part of|too far/);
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
      order: 'Move column 3 down until the dashed ring is in the same row as 7.',
      news: 'Next: Column 3 down, for 7.',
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
    expect(moments[1].settled).toEqual([0, 1, 6, 3, 4, 5]);
  });

  test('slides the place along the last row in Cycle three, but not in Swap two', () => {
    const threeWrong = readBoard('1,2,3,4/5,6,7,8/9,10,11,12/13,15,16,14');
    expect(after('U3 R3', threeWrong)).toMatchObject({ trick: 'cycle-three', dot: 11, home: 14 });
    expect(after('U2 L3', withCellsSwapped(SIXTEEN, 14, 15))).toMatchObject({ trick: 'swap-two', home: 15 });
  });

  test('keeps the ring on its dot to the end of Cycle three', () => {
    const threeWrong = readBoard('1,2,3,4/5,6,7,8/9,10,11,12/13,15,16,14');
    // The last row reads 16 4 13 14, and then 4 13 14 15.
    expect(after('U3 R3 R3 D3', threeWrong)).toMatchObject({ dot: 15, home: undefined });
    expect(after('U3 R3 R3 D3 L3 U3', threeWrong)).toMatchObject({ dot: 14, home: 13 });
  });

  test('goes on with whichever helper the player lifts', () => {
    const goal = numberedPattern({ rows: 2, columns: 6 });
    const start = readBoard('1,2,3,4,5,6/7,9,10,11,12,8');
    for (const slides of [1, 2, 3]) {
      const played = readMoves(`U5 L1 L1 D5 ${'L1 '.repeat(slides)}U5`);
      const shown = obey(start, goal, played, 0);
      expect(states(shown[0])).toBe('done done done done done now later');
      expect(shown.filter((teaching) => teaching.isAstray)).toEqual([]);
    }
    // 7 is finished, so it is no helper.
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
    expect(states(astray)).toBe('done later later');
    expect(astray.reason).toBe('The way back to this step takes 2 moves.');
    expect(after('D2 R0 D1 U1')).toMatchObject({
      next: 'L0',
      reason: 'The way back to this step takes 1 move.',
    });
    expect(after('D2 R0 D1 U1 L0')).toEqual(after('D2'));
  });

  test('that breaks nothing just changes the plan', () => {
    expect(after('R2')).toMatchObject({ anchor: 1, isAstray: false, title: 'Bring 7 home', dot: 9 });
  });

  test('is not worth taking back once there are dozens', () => {
    const random = seededRandom(1);
    const moves = Array.from(
      { length: 24 },
      () => `R${Math.floor(random() * 4)} D${Math.floor(random() * 4)}`,
    );
    expect(after(`R0 ${moves.join(' ')}`).anchor).toBeGreaterThan(19);
  });
});

describe('a move too far', () => {
  test.each([
    ['in Cycle three', THREE_WRONG, 'U2 U2', 'D2'],
    ['on the way down in Fetch', SEVEN_NEXT, 'D2 D2', 'U2'],
    ['along the row in Fetch', SEVEN_NEXT, 'D2 R2 R2 R2', 'L2'],
    ['at the end of Fetch', SEVEN_NEXT, 'D2 R2 R2 U2 U2', 'D2'],
    ['in Swap two', withCellsSwapped(SIXTEEN, 14, 15), 'U2 L3 L3 L3', 'R3'],
  ])('%s is called that, with the way back', (_, start, moves, next) => {
    expect(after(moves, start)).toMatchObject({ reason: 'That was too far.', next });
  });

  test('is not what a move the wrong way is called', () => {
    expect(after('D2', THREE_WRONG)).toMatchObject({
      reason: 'That move was not part of this step.',
      next: 'U2',
    });
  });
});

describe('moves are judged by colours', () => {
  const onPicnic = (start, moves) => follow(readBoard(start), PICNIC, readMoves(moves), 0);

  test('so another red dot will do', () => {
    const start = 'RYRY/YRYR/RYYY/YRRR';
    expect(onPicnic(start, 'D2').next).toBe('R3');
    expect(onPicnic(start, 'D2 L3')).toMatchObject({ next: 'U2', dot: 14, isAstray: false });
    // Two down, the place meets the red dots of the top row, which are finished.
    expect(onPicnic(start, 'D2 D2').isAstray).toBe(true);
  });

  test('but a player who does as told is taught the whole trick', () => {
    expect(states(onPicnic('RYRY/YRYR/RYRY/YRRY', 'U1'))).toBe('done now later later later later later');
  });

  test('so a row of one colour may be turned', () => {
    const start = readBoard('SSS/YGY/GYG');
    const goal = readBoard('SSS/YYY/GGG');
    const turned = follow(start, goal, ['L0'], 0);
    expect(turned).toEqual(follow(start, goal, [], 0));
  });
});

test('switched on in the middle of a trick, it finishes that trick, whatever came before', () => {
  const tricks = new Set();
  for (let seed = 0; seed < 6; seed++) {
    const steps = solveByMethod(dealt(SIXTEEN, seed), SIXTEEN);
    const moves = steps.flatMap((step) => step.moves);
    for (const { trick } of steps) tricks.add(trick);
    for (let made = 1; made < moves.length; made++) {
      const rest = obey(dealt(SIXTEEN, seed), SIXTEEN, moves.slice(0, made));
      expect(rest.length).toBeLessThanOrEqual(moves.length - made);
    }
  }
  expect(tricks.size).toBe(4);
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
        expect(shown[0].reason).toContain('cannot swap alone');
        expect(shown.filter((teaching) => teaching.isAstray)).toEqual([]);
      }
    }
  });

  test('wins after any wandering and undoing, and is never blamed', () => {
    const actions = fc.array(fc.tuple(fc.constantFrom('obey', 'obey', 'wander', 'undo'), fc.nat()), {
      size: 'medium',
    });
    fc.assert(
      fc.property(smallPuzzle, actions, ({ start, goal }, actions) => {
        const played = [];
        const moves = allMoves(goal);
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
