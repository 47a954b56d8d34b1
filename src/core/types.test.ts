import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('the test doubles fit the real interfaces, and a move of the wrong type does not compile', () => {
  const { stdout, status } = spawnSync('npx tsc -p tsconfig.doubles.json', { shell: true, encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
