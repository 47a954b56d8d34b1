import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorMessageOf, InputError } from '../model/input-error.ts';
import { writeBoard } from '../model/rotation/board-text.ts';
import { anyBoardWithMoves, mangled } from '../model/rotation/boards.support.ts';
import { boardsOfLink } from '../rotation/link-boards.ts';
import { readPuzzles, readPuzzleText } from '../rotation/pasted.ts';
import { entriesOfStream, puzzleOfEntry } from './puzzle-reader.ts';

const written = ({ start, goal }) => `${writeBoard(start)} ${writeBoard(goal)}`;
const pasted = (text) => readPuzzles(text).map(written);

/** Each puzzle of a file, or its line and its fault. */
async function fromFile(text) {
  const found = [];
  for await (const entry of entriesOfStream(text.split(/\r?\n/), boardsOfLink)) {
    const fault = errorMessageOf(() => found.push(written(puzzleOfEntry(entry))));
    if (fault) found.push(`Line ${entry.line}: ${fault}`);
  }
  return found;
}

const save = (...fields) =>
  [['SAVEFILE', "Simon Tatham's Portable Puzzle Collection"], ['VERSION', '1'], ...fields]
    .map(([name, value]) => `${name.padEnd(8)}:${value.length}:${value}\n`)
    .join('');
const sixteen = [
  ['GAME', 'Sixteen'],
  ['PARAMS', '4x4'],
  ['CPARAMS', '3x2'],
  ['DESC', '4,1,2,3,6,5'],
];

const NUMBERS = '412/365 123/456';
const COLOURS = 'RYY/YRR YYY/RRR';
const SQUARE = 'CAB/DEF/GHI ABC/DEF/GHI';

const FORMS = [
  ...[
    '4,1,2\r\n3,6,5\r\n',
    '\ufeff"4";"1";"2"\n"3";"6";"5"\n;;\n',
    '\t4\t1\t2\t\n\t3\t6\t5\t\n',
    '412\n\n365',
    'board = [[4, 1, 2], [3, 6, 5]]',
    '3x2\n4 1 2\n3 6 5',
    'Row 1: 412\nRow 2: 365',
    '4.0,1.0,2.0\n3.0,6.0,5.0',
    '４１２／３６５',
    '"4","1","2","","1","2","3"\n"3","6","5","","4","5","6"',
    '"4,1,2\n3,6,5"',
    'Homework for week 3\n\n 4  1  2\n 3  6  5\n',
    'Our first try\n4 1 2\n3 6 5',
    'Homework\n412\n365',
    'Daily puzzle\n412 #1\n365',
    'Puzzle 7:\n412\n365',
    '| 4 | 1 | 2 |\n|---|---|---|\n| 3 | 6 | 5 |',
    '[[4, 1, 2], [3, 6, 5]]',
    '[[4 1 2]\n [3 6 5]]',
    '[4, 1, 2]\n[3, 6, 5]',
    '((4, 1, 2), (3, 6, 5))',
    JSON.stringify([[...'412'], [...'365']], null, 2),
    "['412', '365']",
    '{"rows": 2, "columns": 3, "cells": ["4", "1", "2", "3", "6", "5"]}',
    '"412\\n365"',
    '4 1 2-3 6 5',
    '412|365',
    '4,1,2;3,6,5',
    'Game ID: 3x2:4,1,2,3,6,5.',
    '#easy\n1. 412/365 # for Friday',
    '4 1 2/3 6 5\t1 2 3/4 5 6',
    '4 1 2/3 6 5 1 2 3/4 5 6',
    '4 1 2    1 2 3\n3 6 5    4 5 6',
    '412\n365\n\n123\n456',
    '2 3\n4 1 2\n3 6 5',
    '3,2\n4,1,2\n3,6,5',
    '   C1 C2 C3\nR1  4  1  2\nR2  3  6  5',
    ',0,1,2\n0,4,1,2\n1,3,6,5',
    'col1,col2,col3\n4,1,2\n3,6,5',
    'Start,Solved\n412/365,yes',
    save(...sixteen, ['NSTATES', '1'], ['STATEPOS', '1']),
  ].map((text) => [text, [NUMBERS]]),
  ...[
    'RYY YYY\nYRR RRR',
    'Start  Goal\nryy    yyy\nyrr    rrr',
    'Goal   Start\nYYY    RYY\nRRR    YRR',
    'Goal: Start:\nY Y Y R Y Y\nR R R Y R R',
    'Solved\t\t\t\tScrambled\nY\tY\tY\t\tR\tY\tY\nR\tR\tR\t\tY\tR\tR',
    'goal,start\nYYY,RYY\nRRR,YRR',
    'Goal Start\nYYY/RRR RYY/YRR',
    'Goal:\nYYY\nRRR\n\nStart:\nRYY\nYRR',
    'Solved\nYYY\nRRR\nScrambled\nRYY\nYRR',
    'Goal: YYY/RRR\nStart: RYY/YRR',
    'Solved;Scrambled\nYYY/RRR;RYY/YRR',
    'RYY -> YYY\nYRR    RRR',
    'R Y Y | Y Y Y\nY R R | R R R',
    'R\tY\tY\t\tY\tY\tY\nY\tR\tR\t\tR\tR\tR',
    'Start,,,,Goal,,\nR,Y,Y,,Y,Y,Y\nY,R,R,,R,R,R',
    'RYY\nYRR\n->\nYYY\nRRR',
    'Start\nRYY\nYRR\n\nGoal:\nYYY\nRRR',
    'Start: RYY/YRR\nGoal: YYY/RRR',
    'RYY/YRR ->\nYYY/RRR',
    'Start: RYY/YRR, goal: YYY/RRR',
    'RYY/YRR,YYY/RRR',
    'start,goal\nRYY,YYY\nYRR,RRR',
    'Name,Goal,Start\n"Flag, small",YYY/RRR,"R,Y,Y/Y,R,R"',
    'start\tgoal\n"RYY\nYRR"\t"YYY\nRRR"',
    '{"moves": ["L0"], "start": "RYY/YRR", "goal": "YYY/RRR"}',
    '["RYY", "YRR"] ["YYY", "RRR"]',
  ].map((text) => [text, [COLOURS]]),
  ...[
    'CABDEFGHI',
    'CAB DEF GHI',
    'cab def ghi',
    'c a b d e f g h i',
    'CABDEFGHI ABCDEFGHI',
    'cab/def/ghi ABC/DEF/GHI',
  ].map((text) => [text, [SQUARE]]),
  ['[3,1,2,4,5,6,7,8,9]\n3:3,1,2,4,5,6,7,8,9\n312/456/789', new Array(3).fill('312/456/789 123/456/789')],
  ['412\n365\n\nCAB\nDEF\nGHI', [NUMBERS, SQUARE]],
  ['412\n365\n\n412\n365\n\n412\n365', [NUMBERS, NUMBERS, NUMBERS]],
  ['CAB\nDEF\n \nGHI', [SQUARE]],
  ['412\n365\n---\n412\n365', [NUMBERS, NUMBERS]],
  [
    JSON.stringify('12 10 11 13 14 15 16 17 18'.split(' ')),
    ['12,10,11/13,14,15/16,17,18 10,11,12/13,14,15/16,17,18'],
  ],
  ['412\n365\n\nAnother for Tuesday\n\n412\n365', [NUMBERS, NUMBERS]],
  ['412\n365\n# next\n412\n365', [NUMBERS, NUMBERS]],
  ['CABDEFGHI\n'.repeat(60), new Array(60).fill(SQUARE)],
  ['No;Start;Goal\n1;412/365;\n2;RYY/YRR;YYY/RRR', [NUMBERS, COLOURS]],
  ['#start=412/365\nhttps://example.org/#start=RYY/YRR&goal=YYY/RRR', [NUMBERS, COLOURS]],
  ['3 2\n1 0\n2 3\n4 5', ['10/23/45 01/23/45']],
  ['3 2\n1 4\n5 6\n7 8', ['32/14/56/78 12/34/56/78']],
  ['A9 A10\nB1 A2', ['A9,A10/B1,A2 A2,A9/A10,B1']],
  ['#3:3,1,2,4,5,6,7,8,9', ['312/456/789 123/456/789']],
  [
    'Goal Start\nYYY RYY\nRRR YRR\n\n123 412\n456 365\n\nStart Goal\n412 123\n365 456',
    [COLOURS, NUMBERS, NUMBERS],
  ],
  ['Our new toy\n\n412\n365', [NUMBERS]],
  ['red tan\nfox owl', ['RED,TAN/FOX,OWL FOX,OWL/RED,TAN']],
  ['13 10\n11 12', ['13,10/11,12 10,11/12,13']],
  ['🔴🟡 🟡🟡\n🟡🔴 🔴🔴', ['🔴🟡/🟡🔴 🟡🟡/🔴🔴']],
  ['γβ/αδ', ['ΓΒ/ΑΔ ΑΒ/ΓΔ']],
  ['edcba\nEDCBA', ['edcba/EDCBA ABCDE/abcde']],
  [
    save(
      ...sixteen,
      ['NSTATES', '4'],
      ['STATEPOS', '3'],
      ['MOVE', 'R0,1'],
      ['MOVE', 'C2,-1'],
      ['MOVE', 'R1,1'],
    ),
    ['245/361 123/456'],
  ],
];

test.each(FORMS)('form %# is read alike when pasted and in a file', async (text, puzzles) => {
  expect(pasted(text)).toEqual(puzzles);
  expect(await fromFile(text)).toEqual(puzzles);
});

test.each([
  ['R\tY\t\nY\t\tR\n\tR\tY', 'Line 1: The cell in row 1, column 3 is empty'],
  ['# grid\n1,2,3\n4,,6', 'Line 2: The cell in row 2, column 2 is empty'],
  ['about 4,1,2\n3,6,5\n7,8,9', '"about 4" is not a dot'],
  ['#REF!,1,2\n3,6,5\n7,8,9', '"#REF!" is not a dot'],
  ['Start;Goal\n;AB/CD', 'Line 2: The board is empty'],
  ['A,B,,C,D\nE,F,,G,H', 'Column 3 is empty'],
  ['RYY YYY\nYRR RRY', 'different dots'],
  ['red tan\ntan red', 'could be one board, or a start beside its goal'],
  ['12 13\n31 21', 'could be one board, or a start beside its goal'],
  ['4 1 2 1 2 3\n3 6 5 4 5 6', 'could be one board, or a start beside its goal'],
  ['CABDEFGHI\nBCADEFGHI', 'could be the rows of one board, or a square board each'],
  ['abcd\nefg\nhij', 'Row 2 has 3 dots, but row 1 has 4'],
  ['AB/CD\nno board here\nAB/CD', 'Line 2: "no board here" is not a board'],
  ['gibberish', 'only one row, of 9 dots'],
  ['[[1,2],[3', 'brackets do not match'],
  ['[[1,2],[3,null]]', 'empty cell'],
  ['{"start": [], "goal": "BA/CD"}', 'The board is empty'],
  ['{"start": "", "goal": ""}', 'The board is empty'],
  ['Goal: AB/CD', 'no start'],
  ['A1 B1 C1\nA2 B2 C2\nA3 B3 C3', 'taken to be A1,A2,A3/B1,B2,B3/C1,C2,C3'],
  ['abcde/ABCDE ABCDE/ABCDE', 'Letter case counts'],
  [save(['GAME', 'Net'], ['STATEPOS', '1']), 'a save of "Net"'],
  [save(...sixteen, ['STATEPOS', '2']), 'damaged or cut off'],
])('%j is refused: %s', async (text, cause) => {
  expect(() => pasted(text)).toThrow(cause);
  expect((await fromFile(text)).join()).toContain(cause);
});

test.each(['n/a,3,1\n4,5,6\n7,8,9', '2,3,1\n4,n/a,6\n7,8,9', '2;3;1\n4;5;6\n7;8;n/a'])(
  'a slash in a cell of %j gives one message, which names the cell',
  async (text) => {
    expect(await fromFile(text)).toEqual([expect.stringContaining('"n/a" is not a dot')]);
  },
);

test('each bad line among boards with commas still has a message of its own', async () => {
  const found = await fromFile('1,2,3/4,5\n1,2,3/4,6\n4,1,2/3,6,5\n1,2/3\n4 1 2\n3 6 5');
  expect(found.map((each) => each.split(':')[0])).toEqual(['Line 1', 'Line 2', NUMBERS, 'Line 4', NUMBERS]);
});

describe('two boards of the same dots', () => {
  test('are a start and its goal when pasted', () => {
    for (const text of ['RYY\nYRR\n\nYYY\nRRR', 'RYY/YRR\nYYY/RRR', 'RYY/YRR\n->\nYYY/RRR']) {
      expect(pasted(text)).toEqual([COLOURS]);
    }
  });

  test('are two puzzles on two lines of a file, and unclear as two grids', async () => {
    expect(await fromFile('412/365\n412/365')).toEqual([NUMBERS, NUMBERS]);
    expect(await fromFile('RYY\nYRR\n\nYYY\nRRR')).toEqual([
      expect.stringContaining("line 4 could be this one's goal"),
    ]);
  });
});

test('a pasted puzzle may be broken over lines', () => {
  for (const text of ['412/\n365', '412/\n365\n\n123/\n456', '#start=412\n365', '3x2:4,1,2,\n3,6,5'])
    expect(pasted(text)).toEqual([NUMBERS]);
});

test('a comment ends a long list of squares, so that a grid may follow', async () => {
  expect((await fromFile(`${'CABDEFGHI\n'.repeat(60)}# a grid\n412\n365`)).slice(59)).toEqual([
    SQUARE,
    NUMBERS,
  ]);
});

test('a long run of one sign is refused like a short one', () => {
  for (const sign of ' -,;') expect(() => pasted(`1${sign.repeat(19_000)}2`)).toThrow(InputError);
});

test('a paste has a size limit, and must hold a board', () => {
  expect(() => pasted('AB/CD\n'.repeat(4000))).toThrow('limit is 20000');
  expect(() => pasted('# nothing')).toThrow('no board');
});

test('a one-line puzzle is given before the next line is asked for', async () => {
  async function* oneLine() {
    yield '412/365';
    throw new Error('It waited for more.');
  }
  expect(written(puzzleOfEntry((await entriesOfStream(oneLine()).next()).value))).toBe(NUMBERS);
});

test('any puzzle is read back from a spreadsheet, from JSON and from named grids', () => {
  const rowsOf = ({ rows, columns, cells }) =>
    Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
  const grid = (rows) => rows.map((row) => row.join()).join('\n');
  const layouts = [
    (start, goal) => start.map((row, index) => [...row, '', ...goal[index]].join('\t')).join('\r\n'),
    (start, goal) => JSON.stringify({ start, goal }),
    (start, goal) => `${JSON.stringify(start)} -> ${JSON.stringify(goal)}`,
    (start, goal) => `Start:\n${grid(start)}\nGoal:\n${grid(goal)}`,
  ];
  fc.assert(
    fc.property(anyBoardWithMoves, fc.constantFrom(...layouts), ({ board: goal, moves }, layOut) => {
      const start = goal.after(moves);
      expect(readPuzzles(layOut(rowsOf(start), rowsOf(goal)))).toEqual([{ start, goal }]);
    }),
  );
});

test.each([
  ['\t', '\t\t'],
  [',', ',,'],
  [' ', '    '],
])('two boards of 18 columns side by side are not a 6x6 square on each line (%j)', (gap, middle) => {
  const rows = ['B'.repeat(18), `${'B'.repeat(17)}O`];
  const line = (start, goal) => [...start].join(gap) + middle + [...goal].join(gap);
  const puzzles = readPuzzles(`${line(rows[1], rows[0])}\n${line(rows[0], rows[1])}`);
  expect(puzzles.map(({ start, goal }) => [start.columns, start.cells[17], goal.cells[35]])).toEqual([
    [18, 'O', 'O'],
  ]);
});

test('mangled text gives puzzles or a one-line reason, never a crash', () => {
  const texts = mangled(fc.constantFrom(...FORMS.map(([text]) => text)));
  const check = (text) => void expect(errorMessageOf(() => pasted(text)) ?? 'read').toMatch(/^.{4,350}$/);
  fc.assert(fc.property(texts, check), { numRuns: 1000 });
});

test.each(['BCA DEF GH', 'bca de', 'bcade'])(
  'the mistyped board %j is reported, not skipped as a title',
  (line) => {
    expect(() => readPuzzles(`${line}\n\nBCA/DEF`)).toThrow('Line 1: ');
    expect(readPuzzles('MY FIRST PUZZLE\n\nBCA/DEF')).toHaveLength(1);
  },
);

test('a board that is wrapped after its slashes is one board, whether or not it can be solved', () => {
  const wrapped = 'BAC/\nDEF/\nGHI';
  expect(readPuzzleText(wrapped, 'ACB/DEF/GHI').start.cells.join('')).toBe('BACDEFGHI');
  expect(() => readPuzzles(wrapped)).toThrow('parity');
});

test.each(['3\n4', '4\r\n3'])('a size on two lines, %j, is passed over', (size) => {
  const { start } = readPuzzleText(`${size}\n2 3 4 1\n5 6 7 8\n9 10 11 12\n`);
  expect(writeBoard(start)).toBe('2,3,4,1/5,6,7,8/9,10,11,12');
});
