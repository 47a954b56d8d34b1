import { expect, test } from 'vitest';
import { layerFaults } from '../scripts/layers.js';

const importing = (imports) =>
  Object.fromEntries(Object.entries(imports).map(([from, to]) => [from, `import { a } from '${to}';`]));

test.each([
  [{ 'core/a.ts': '../rotation/b.ts' }, 'core/ may not import rotation'],
  [{ 'common/a.ts': '../rotation/b.ts' }, 'common/ may not import rotation'],
  [{ 'core/a.ts': '../common/b.ts' }, 'core/ may not import common'],
  [{ 'storage/a.ts': '../core/b.ts' }, 'storage/ may not import core'],
  [{ 'rotation/race/a.ts': '../../shell/b.ts' }, 'rotation/ may not import shell'],
  [{ 'rotation/race/a.ts': './view/b.ts' }, 'only a view/'],
  [{ 'rotation/race/a.ts': 'pixi.js' }, 'may not import pixi.js'],
  [{ 'rotation/race/a.ts': '../daily/b.ts', 'rotation/daily/view/c.ts': '../../race/d.ts' }, 'circle'],
  [{ 'rotation/a.ts': './race/b.ts', 'rotation/race/c.ts': '../d.ts' }, 'circle'],
])('the linter refuses %j', (imports, fault) => {
  expect(layerFaults(importing(imports))).toEqual([expect.stringContaining(fault)]);
});

test('the linter lets a view import the shell, and a feature the one below it', () => {
  const imports = { 'rotation/race/view/a.ts': '../../../shell/b.ts', 'rotation/race/c.ts': '../board/d.ts' };
  expect(layerFaults(importing(imports))).toEqual([]);
});
