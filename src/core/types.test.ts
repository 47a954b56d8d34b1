import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const FILES = 'src/core/doubles.support.ts src/core/typed-commands.support.ts';
const FLAGS = '--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions';

test('the test doubles fit the real interfaces, and a wrong move or a write from a view does not compile', () => {
  const { stdout, status } = spawnSync(`npx tsc ${FILES} ${FLAGS}`, { shell: true, encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
