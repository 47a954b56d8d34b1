import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, test } from './support/player.ts';
import { serve } from './support/serve.ts';

// The settings of the `npm test` that runs this must not reach the npm that it runs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(FORCE_COLOR|npm_(?!config_(registry|cafile|cache)))/.test(name),
  ),
);
const run = (cwd, program, args, input = '') =>
  execFileSync(program, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

const exampleIn = (page) => /```js\n(.*?)```/s.exec(readFileSync(page, 'utf8'))[1];

/** An example says what it prints in the comments after its calls of `console.log`. */
function expectExampleToRun(page, folder) {
  const promised = [...exampleIn(page).matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect(promised.length).toBeGreaterThan(0);
  expect(run(folder, process.execPath, ['--input-type=module'], exampleIn(page))).toBe(promised.join(''));
}

test("the README's example and the library page's print what they say", () => {
  for (const page of ['README.md', 'docs/commands.md']) expectExampleToRun(page, '.');
});

test('the library exports what it promises and no more', async () => {
  const library = await import(pathToFileURL('dist/node/index.js').href);
  expect(Object.keys(library).join(' ')).toBe(
    'Pattern TrafficJam readBoard readMoves readPuzzle scramble solve writeBoard writeMoves',
  );
});

const ROUTES = {
  'the packed package': (folder) => {
    run(folder, 'git', ['clone', '--quiet', resolve('.'), 'clone']);
    run(join(folder, 'clone'), 'npm', ['pack', '--pack-destination', folder]);
    const archive = readdirSync(folder).find((name) => name.endsWith('.tgz'));
    return [join(folder, archive)];
  },
  'a git URL': () => ['--install-links', `git+${pathToFileURL('.')}`],
};

for (const [route, sourceIn] of Object.entries(ROUTES)) {
  test(`${route} installs both commands, the game and the library`, async ({ player, page }) => {
    test.skip(!process.env.FULL_CHECK, 'It installs the last commit, and needs the network.');
    test.slow();
    const folder = mkdtempSync(join(tmpdir(), 'gradual-insanity-'));
    run(folder, 'npm', ['install', '--global', '--prefix', folder, ...sourceIn(folder)]);
    const command = (name) => join(folder, 'bin', name);
    expect(run(folder, command('traffic-jam'), ['--left', '1', '--right', '1'], '1 3 2')).toContain('Hurray');
    expect(run(folder, command('gradual-insanity'), ['solve', 'BCA/DEF'])).toContain('R0');

    const server = await serve(['--port', '0'], [command('gradual-insanity')]);
    try {
      await page.goto(`${server.address}#start=CAB/FDE`);
      await player.status.waitFor();
      await player.winWithHints();
    } finally {
      server.stop();
    }

    const installed = join(folder, 'lib', 'node_modules', 'gradual-insanity');
    expect(readdirSync(installed).sort()).toEqual(['README.md', 'dist', 'package.json']);
    for (const [part, bundled] of [
      ['site', /pixi\.js.*valibot/s],
      ['node', /uqr/],
    ]) {
      expect(readFileSync(join(installed, 'dist', part, 'THIRD-PARTY-LICENSES.md'), 'utf8')).toMatch(bundled);
    }

    const user = join(folder, 'lib', 'user');
    mkdirSync(user);
    expectExampleToRun('README.md', user);
    writeFileSync(join(user, 'example.mts'), exampleIn('docs/commands.md'));
    run(user, resolve('node_modules/.bin/tsc'), [
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      'example.mts',
    ]);
    const bundle = await build({
      root: user,
      configFile: false,
      logLevel: 'error',
      build: { write: false, rolldownOptions: { input: join(user, 'example.mts') } },
    });
    expect(bundle.output[0].code).not.toMatch(/pixi|node:|browser-external/i);
    rmSync(folder, { recursive: true });
  });
}
