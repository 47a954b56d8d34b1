// Part of the linter: checks which way the imports run. docs/architecture.md has the diagram.
// Biome finds a circle among files but not among folders, and dependency-cruiser cannot read TypeScript 7.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** The folders that know nothing of the browser, of Node or of any one feature. */
const RULES = ['drawing', 'model', 'solver', 'reader', 'storage', 'core'];
/** What each folder of src/ may import besides itself. The files at the top may import anything. */
const MAY_IMPORT = {
  drawing: [],
  model: ['drawing'],
  solver: ['drawing', 'model'],
  reader: ['model'],
  storage: ['model'],
  core: ['model', 'reader', 'storage'],
  platform: RULES,
  shell: [...RULES, 'platform'],
  terminal: ['model', 'solver', 'reader', 'rotation'],
};

const SCREEN = /^shell\/|\/view\//;
/** The only folders that may use each package. */
const PACKAGES = { 'pixi.js': SCREEN, preact: SCREEN, 'node:': /^terminal\// };

const isView = (path) => path.includes('/view/');

/**
 * Why one file may not import another, if it may not. A folder that is not in `MAY_IMPORT` belongs to a puzzle, or
 * holds what the puzzles have in common.
 */
function faultOf(from, to) {
  const [own] = from.split('/');
  const [other] = to.split('/');
  if (!from.includes('/')) return undefined;
  if (isView(to) && !isView(from)) return 'only a view/ may import a view/';
  const allowed = MAY_IMPORT[own] ?? [...RULES, 'common', ...(isView(from) ? ['platform', 'shell'] : [])];
  return own === other || allowed.includes(other) ? undefined : `from there, ${own}/ may not import ${other}`;
}

/** The two files or folders that hold the ends of an import, and stand side by side in one folder. */
function neighbours(from, to) {
  const a = from.split('/');
  const b = to.split('/');
  const depth = a.findIndex((name, index) => name !== b[index]) + 1;
  return [a, b].map((names) => names.slice(0, depth).join('/'));
}

/** A circle in a list of arrows, as the names along it. */
function circleIn(arrows) {
  const visited = new Set();
  const walk = (path) => {
    const here = path.at(-1);
    if (path.indexOf(here) < path.length - 1) return path.slice(path.indexOf(here));
    if (visited.has(here)) return undefined;
    visited.add(here);
    for (const [from, to] of arrows) {
      const circle = from === here && to !== here && walk([...path, to]);
      if (circle) return circle;
    }
    return undefined;
  };
  return arrows.map(([from]) => walk([from])).find(Boolean);
}

/** All that is wrong with some sources, which are given by their paths inside src/. */
export function layerFaults(sources) {
  const faults = [];
  const imports = [];
  for (const [from, text] of Object.entries(sources)) {
    for (const [, name] of text.matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm)) {
      const owner = Object.entries(PACKAGES).find(([start]) => name.startsWith(start))?.[1];
      if (owner && !owner.test(from)) faults.push(`${from} may not import ${name}.`);
      if (name.startsWith('.') && !name.endsWith('.json'))
        imports.push([from, posix.join(posix.dirname(from), name)]);
    }
  }
  for (const [from, to] of imports) {
    const fault = faultOf(from, to);
    if (fault) faults.push(`${from} imports ${to}, but ${fault}.`);
  }
  // A folder is taken once with all that is under it, and once with its own files alone.
  for (const arrows of [
    imports.map((ends) => neighbours(...ends)),
    imports.map((ends) => ends.map(posix.dirname)),
  ]) {
    const circle = circleIn(arrows);
    if (circle) faults.push(`These import each other in a circle: ${circle.join(' → ')}.`);
  }
  return faults;
}

// The tests import this file, and check sources of their own.
if (process.argv[1].endsWith('layers.js')) {
  const paths = readdirSync('src', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /(?<!\.test|\.support)\.tsx?$/.test(path));
  const faults = layerFaults(
    Object.fromEntries(paths.map((path) => [path, readFileSync(`src/${path}`, 'utf8')])),
  );
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
