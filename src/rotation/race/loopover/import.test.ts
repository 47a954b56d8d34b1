import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MemoryArchive } from '../../../core/doubles.support.ts';
import { InputError } from '../../../model/input-error.ts';
import { mangled } from '../../../model/rotation/boards.support.ts';
import { dumped, fileOf, loopoverSolve, playedGame, solveOfGame } from '../race.support.ts';
import { readRace } from '../race.ts';
import { saveSolve } from '../solve.ts';
import { SolveStore } from '../solve-store.ts';
import { writeCsv } from './csv-row.ts';
import { describeImport, importSolves } from './import.ts';
import { JsonItems } from './json-reader.ts';

const GAMES = [
  { ...playedGame(readRace('5x3'), 0, 4), ms: 1981 },
  { ...playedGame(readRace('3x3', 'fewest'), 1, 3), ms: 61_250 },
  { ...playedGame(readRace('4x4', 'blind'), 2, 2), ms: 900, dnf: true },
  { ...playedGame(readRace('4x3', 'no-regrip'), 3, 6), ms: 2504 },
];
const ITEMS = GAMES.map(loopoverSolve);
const JSON_TEXT = JSON.stringify(ITEMS);
const CSV = `event,date,time,moves,memo_time,dnf
5x3,2026-03-14T09:26:53.589Z,1981,4,0,false
3x3-fmc,2026-03-14T09:27:53.589Z,61250,3,0,false
4x4-bld,2026-03-14T09:28:53.589Z,900,2,${GAMES[2].moves[0].at},true
4x3-nrg,2026-03-14T09:29:53.589Z,2504,6,0,false
`;

const freshStore = () => new SolveStore(new MemoryArchive());
const report = async (text, store = freshStore()) =>
  describeImport(await importSolves(fileOf(text), store, async () => {}));
const run = async (text, store) => (await report(text, store)).replace(/ The new .*/, '');

test('an import says where its new solves went', async () => {
  const store = freshStore();
  expect(await report(JSON.stringify([ITEMS[0]]), store)).toContain('The new solve is under 5 × 3, Normal.');
  expect(await report(JSON_TEXT, store)).toContain(
    'The new solves are under 3 × 3, Fewest moves (1); 4 × 4, Blind (1); 4 × 3, No regrip (1).',
  );
});

test('a CSV that is cut within a row gives the rows before it, and the whole file then adds the rest', async () => {
  const rowStart = CSV.indexOf('4x4-bld');
  const lastCell = CSV.indexOf('true');
  for (let end = rowStart + 1; end < lastCell + 'true'.length; end++) {
    const store = freshStore();
    const reason =
      end > lastCell
        ? 'a "dnf" that is neither true nor false'
        : 'cells missing, as happens when a file is cut short';
    expect(await run(CSV.slice(0, end), store)).toBe(
      `Imported 2 solves. Left out 1: 1 with ${reason} (row 4).`,
    );
    expect(await run(CSV, store)).toBe('Imported 2 solves. Left out 2: 2 already here.');
    expect(writeCsv((await store.listAll()).solves)).toBe(CSV);
  }
});

test('a no-regrip solve is taken whichever tile it held', async () => {
  const games = Array.from({ length: 16 }, (_, held) =>
    playedGame(readRace('4x4', 'no-regrip'), held, 30, held),
  );
  expect(await run(JSON.stringify(games.map(loopoverSolve)))).toBe('Imported 16 solves.');
});

test('both files, in either order and twice over, give each solve once with its moves', async () => {
  const one = freshStore();
  const other = freshStore();
  const nothingNew = 'Imported 0 solves. Left out 4: 4 already here.';
  expect(await run(JSON_TEXT, one)).toBe('Imported 4 solves.');
  expect(await run(CSV, other)).toBe('Imported 4 solves.');
  expect(await run(JSON_TEXT, other)).toBe('Imported 0 solves. Added the replay to 4 solves already here.');
  for (const store of [one, other]) {
    expect([await run(CSV, store), await run(JSON_TEXT, store)]).toEqual([nothingNew, nothingNew]);
    expect(await dumped(store)).toEqual(GAMES.map(solveOfGame).map(saveSolve));
    expect(writeCsv((await store.listAll()).solves)).toBe(CSV);
  }
});

describe('JSON', () => {
  test.each([
    [{ event: '30x30' }, 'on a size of board that Race does not have'],
    [{ event: '1x5-bld' }, 'on a size of board that Race does not have'],
    [{ event: '5x3-fmc-nrg' }, 'in an event that Race does not have'],
    [{ event: 7 }, 'with an event that cannot be read (solve 2)'],
    [{ event: '3x5' }, 'with a scramble of the wrong size (solve 2)'],
    [
      {
        event: '5x3-nrg',
        moves: [
          [0, 0, 1, 0],
          [0, 1, 1, 0],
        ],
        dnf: true,
      },
      'with a move against the rules (solve 2)',
    ],
    [{ moves: [[0, 3, 1, 0]], dnf: true }, 'with a move against the rules (solve 2)'],
    [{ moves: [[0, 2 ** 32, 1, 0]], dnf: true }, 'with a move against the rules (solve 2)'],
    [{ moves: ITEMS[0].moves.slice(1) }, 'with moves that do not solve the scramble (solve 2)'],
    [{ moves: [[0, 0, 1, -5]] }, 'with "moves" missing or damaged (solve 2)'],
    [{ time: 1 }, 'with moves made after the clock had stopped (solve 2)'],
    [{ startTime: 1_773_480_413 }, 'with "startTime" missing or damaged (solve 2)'],
    [{ startTime: undefined }, 'with "startTime" missing or damaged (solve 2)'],
    [{ scramble: Array(3).fill([0, 1, 2, 3, 4]) }, 'with a scramble that cannot be solved (solve 2)'],
  ])('a solve with %j is left, and the rest taken', async (change, reason) => {
    const text = JSON.stringify([ITEMS[1], { ...ITEMS[0], ...change }]);
    expect(await run(text)).toBe(`Imported 1 solve. Left out 1: 1 ${reason}.`);
  });

  test('a file of nothing but sizes that we lack is no error', async () => {
    expect(await run('[{"event":"50x50"}]')).toContain('Imported 0 solves. Left out 1');
  });

  test('moves undone at the end of a fewest-moves solve do not count', async () => {
    const store = freshStore();
    await run(JSON.stringify([{ ...ITEMS[1], moves: [...ITEMS[1].moves, [0, 0, 1, 50]] }]), store);
    expect(await dumped(store)).toEqual([saveSolve(solveOfGame(GAMES[1]))]);
  });

  test('any list reads as JSON.parse reads it, wherever it is cut', () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(fc.jsonValue(), fc.constant('\\"],\\'))), fc.nat(4), (list, indent) => {
        const text = `\ufeff ${JSON.stringify(list, null, indent)}\r\n`;
        const items = new JsonItems();
        const read = text.split('').flatMap((mark, at) => items.read(mark, at === text.length - 1));
        expect(read).toEqual(JSON.parse(text.trim()));
      }),
    );
  });
});

describe('CSV', () => {
  test.each(
    Object.entries({
      'semicolons, CRLF and a BOM': `\ufeff${CSV.replaceAll(',', ';').replaceAll('\n', '\r\n')}`,
      'quotes and a BOM': `\ufeff${CSV.replace(/[^,\n]+/g, '"$&"')}`,
      'tabs, capitals and CR': CSV.replaceAll(',', '\t').replaceAll('\n', '\r').toUpperCase(),
      'a sep= line': `sep=;\n${CSV.replaceAll(',', ';')}`,
      'a title, spaces and empty rows': `My solves\n\n${CSV.replaceAll(',', ' , ').replaceAll('\n', '\n,,,,,\n')}`,
      'German words': CSV.replaceAll('false', 'FALSCH').replace('true', 'WAHR'),
      'formatted numbers': CSV.replace('1981', '"1,981"').replace('61250', '61250.00'),
      'other columns, in another order': CSV.replace(/^(.*),(\w+)$/gm, '$2,"a note,\non two lines",$1'),
      'another time zone': CSV.replace('T09:26:53.589Z', 'T10:26:53.589+01:00'),
      'a time zone without its colon': CSV.replace('T09:26:53.589Z', ' 04:26:53.589-0500'),
    }),
  )('reads the same with %s', async (_, text) => {
    const store = freshStore();
    expect(await run(text, store)).toBe('Imported 4 solves.');
    expect(writeCsv((await store.listAll()).solves)).toBe(CSV);
  });

  test.each([
    ['1981', '12.000', '"time" that is not a plain whole number (row 2)'],
    ['61250', '6.13E+04', '"time" that is not a plain whole number (row 3)'],
    ['true', 'maybe', 'neither true nor false (row 4)'],
    [',6,0,false\n', '', 'cells missing, as happens when a file is cut short (row 5)'],
    ['03-14T09:26', '02-30T09:26', 'a date that is not written like'],
  ])('a row with %j changed to %j is left', async (from, to, reason) => {
    const report = await run(CSV.replace(from, to));
    expect(report).toContain('Imported 3 solves. Left out 1');
    expect(report).toContain(reason);
  });
});

test.each([
  [' \n', 'empty'],
  [JSON_TEXT.slice(0, -20), 'cut short or damaged at solve 4'],
  [JSON_TEXT.replace('"time":2504', '"time":x'), 'not valid JSON at solve 4'],
  [JSON_TEXT + JSON_TEXT, 'after its list of solves'],
  ['{"version":1}', 'backup'],
  ['PK\x03\x04', 'workbook'],
  ['Dear diary', 'not an export of solves'],
  [CSV.replace('moves', 'steps'), 'no column "moves"'],
  [CSV.replace('4x4', '"4x4'), 'row 4 is never closed'],
  [CSV.replace(/2026-03-14T(.{5}).*Z/g, '14/03/2026 $1'), 'a spreadsheet reformats it'],
  [CSV.replace(/T(.{8}).*Z/g, ' $1'), 'a spreadsheet reformats it'],
])('bad file %# changes nothing, and its fault is named', async (text, cause) => {
  const store = freshStore();
  await expect(run(text, store)).rejects.toThrow(cause);
  expect(await dumped(store)).toEqual([]);
});

test('a file past the limit is refused at once', async () => {
  const attempt = (file) => importSolves(file, freshStore(), async () => {});
  await expect(attempt({ size: 500e6 + 1 })).rejects.toThrow('500 MB');
  await expect(attempt({ ...fileOf(CSV), size: 25e6 + 1 })).rejects.toThrow('25 MB');
});

test('a long file is read in slices, with progress, though it comes in one piece', async () => {
  const games = Array.from({ length: 6000 }, (_, index) => ({ ...GAMES[0], date: GAMES[0].date + index }));
  const csv = writeCsv(games.map(solveOfGame));
  for (const text of [JSON.stringify(games.map(loopoverSolve)), csv.replaceAll('\n', '\r\n')]) {
    const store = freshStore();
    const steps = [];
    await importSolves(fileOf(text), store, async (done) => void steps.push(done));
    expect(writeCsv((await store.listAll()).solves)).toBe(csv);
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
    expect(steps[0]).toBeLessThan(0.25);
    expect(steps.at(-1)).toBe(1);
  }
});

test('a mangled file is refused whole, or gives solves that a backup and an export can carry', async () => {
  await fc.assert(
    fc.asyncProperty(mangled(fc.constantFrom(JSON_TEXT, CSV)), async (text) => {
      const store = freshStore();
      const outcome = await importSolves(fileOf(text), store, async () => {}).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
      const saved = await dumped(store);
      expect(saved.filter((data) => store.check(data))).toHaveLength(outcome.added ?? 0);
      expect(await run(writeCsv((await store.listAll()).solves), store)).toMatch(
        /^Imported 0 solves\.( .*already here\.)?$/,
      );
    }),
  );
});
