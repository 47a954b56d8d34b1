import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readFamilies } from '../../bench/solver-boards.ts';
import { meanLowerBound } from '../../bench/solver-bound.ts';
import { readBoard, writeBoard } from '../model/rotation/board-text.ts';
import { positionsByDistance } from './puzzles.support.ts';

test("the benchmark reads a file's puzzles in families", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'boards.txt');
  writeFileSync(file, '# letters\nBA/CD\nDC/BA\n\n# numbers\n21/34\n');
  const families = await readFamilies(file);
  expect(
    families.map(({ name, puzzles }) => [name, ...puzzles.map(({ start }) => writeBoard(start))]),
  ).toEqual([
    ['letters', 'BA/CD', 'DC/BA'],
    ['numbers', '21/34'],
  ]);
});

test.each(['AB/CD', 'ABC/DEF', 'AAA/BBB/CCC', 'AABB/CCDD'])(
  "the benchmark's lower bound for %s is under the true mean, by less than two moves",
  (text) => {
    const goal = readBoard(text);
    const distances = positionsByDistance(goal).flatMap((layer, distance) => layer.map(() => distance));
    const mean = distances.reduce((sum, distance) => sum + distance) / distances.length;
    expect(meanLowerBound(goal)).toBeLessThanOrEqual(mean);
    expect(meanLowerBound(goal)).toBeGreaterThan(mean - 2);
  },
);
