import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PALETTE } from '../../drawing/dots.ts';
import { readBoard, writeBoard } from './board-text.ts';
import { anyBoardWithMoves } from './boards.support.ts';
import { BUILT_IN_PATTERNS } from './built-in-patterns.ts';
import { dotsOf } from './label.ts';
import { describeMove, inverse, readMoves, reversed, simplify, writeMoves } from './move.ts';
import { Pattern } from './pattern.ts';

describe('Pattern', () => {
  test.each([
    ['rowLeft', 0, 'BCA/DEF/GHI/JKL'],
    ['rowRight', 3, 'ABC/DEF/GHI/LJK'],
    ['columnUp', 0, 'DBC/GEF/JHI/AKL'],
    ['columnDown', 2, 'ABL/DEC/GHF/JKI'],
  ])('%s(%i) rotates one line in place', (method, line, expected) => {
    const pattern = readBoard('ABC/DEF/GHI/JKL');
    pattern[method](line);
    expect(writeBoard(pattern)).toBe(expected);
  });

  test('is made from a size, painted, copied and compared', () => {
    const pattern = new Pattern(3);
    pattern.setRow(0, 'o');
    pattern.setColumn(2, 'G');
    pattern.set(2, 0, 'R');
    const copy = new Pattern(pattern);
    expect(writeBoard(copy)).toBe('OOG/BBG/RBG');
    expect(copy.equals(pattern)).toBe(true);
    copy.rowLeft(0);
    expect(copy.equals(pattern)).toBe(false);
    expect(readBoard('ABC/DEF').equals(readBoard('AB/CD/EF'))).toBe(false);
    expect(new Pattern(2).equals(new Pattern({ rows: 2, columns: 3 }))).toBe(false);
  });

  test('refuses a size or a line that cannot be, and stays whole', () => {
    for (const size of [1, 21, 2.5]) expect(() => new Pattern(size)).toThrow('2 to 20');
    const pattern = readBoard('AB/CD');
    for (const move of ['L2', 'R2', 'U2', 'D-1']) expect(() => pattern.move(move)).toThrow(RangeError);
    expect(() => pattern.move('X0')).toThrow('not a move');
    expect(writeBoard(pattern)).toBe('AB/CD');
  });

  test('draws each dot with the given diameter, gap and offset', () => {
    const calls = [];
    const pen = {
      circle: (...circle) => calls.push(circle) && pen,
      poly: () => pen,
      fill: (colour) => calls.push(colour) && pen,
    };
    readBoard('BO/OB').draw(pen, 4, 2, 100, 200);
    const blue = 0x0072b2;
    const orange = 0xe69f00;
    expect(calls).toEqual([
      [102, 202, 2],
      blue,
      [108, 202, 2],
      orange,
      [102, 208, 2],
      orange,
      [108, 208, 2],
      blue,
    ]);
  });

  test("draws a numbered dot in its label's hue, wherever it lies", () => {
    const hues = (text) => {
      const fills = [];
      const pen = { circle: () => pen, poly: () => pen, fill: (colour) => fills.push(colour) && pen };
      readBoard(text).draw(pen, 4, 2, 0, 0);
      return fills;
    };
    const solved = hues('123/456');
    expect(new Set(solved).size).toBe(6);
    expect(hues('641/253')).toEqual([6, 4, 1, 2, 5, 3].map((label) => solved[label - 1]));
  });
});

describe('rotations', () => {
  const holds = (check) =>
    fc.assert(fc.property(anyBoardWithMoves, ({ board, moves }) => void check(board, moves)));

  test('keep the dots', () =>
    holds((board, moves) => expect(board.after(moves).cells.toSorted()).toEqual(board.cells.toSorted())));

  test('each have an inverse', () =>
    holds((board, moves) => {
      for (const move of moves) expect(board.after([move, inverse(move)]).cells).toEqual(board.cells);
    }));

  test('simplify to the same effect, and to nothing when taken back', () =>
    holds((board, moves) => {
      expect(board.after(simplify(moves, board)).cells).toEqual(board.after(moves).cells);
      expect(simplify([...moves, ...reversed(moves)], board)).toEqual([]);
    }));

  test('simplify across parallel lines and round the ring', () => {
    const short = (text) => writeMoves(simplify(readMoves(text), { rows: 3, columns: 4 }));
    expect(['L0 R1 R0', 'L0 L0 L0', 'u1,u1', 'L0 U0 R0'].map(short)).toEqual(['R1', 'R0', 'D1', 'L0 U0 R0']);
  });

  test('are named from 1 on the screen, and refused when misspelt', () => {
    expect(readMoves('L0 D19').map(describeMove)).toEqual(['Row 1 left', 'Column 20 down']);
    expect(() => readMoves('L0 L20')).toThrow('"L20" is not a move');
  });
});

describe('colours', () => {
  const names = (text) => readBoard(text).cells.map((label) => dotsOf(readBoard(text)).get(label).name);

  test('follow their letters, and other labels take the unused ones in order', () => {
    expect(names('bogp/rsyv').join()).toBe('blue,orange,green,pink,red,sky blue,yellow,violet');
    expect(names('X,O/10,2').join()).toBe('pink,orange,green,blue');
  });

  test('give way to labels past eight, or when numbers all differ', () => {
    expect(names('ABC/DEF/GHI').join('')).toBe('ABCDEFGHI');
    expect(names('12/34').join('')).toBe('1234');
    expect(names('12/33').join()).toBe('blue,orange,green,green');
  });

  test('each have a mark of their own', () => {
    expect(new Set(Object.values(PALETTE).map((dot) => String(dot.mark))).size).toBe(8);
  });
});

test('the 16 built-in patterns are square, and each has a name of its own', () => {
  expect(new Set(BUILT_IN_PATTERNS.map(({ name }) => name)).size).toBe(16);
  expect(BUILT_IN_PATTERNS.map(({ goal }) => goal.rows)).toEqual(
    BUILT_IN_PATTERNS.map(({ goal }) => goal.columns),
  );
});
