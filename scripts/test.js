// Runs the unit tests and the browser tests, and ends with the sum of their counts.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { ensureChrome } from './browsers.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const report = (name) => JSON.parse(readFileSync(`test-results/${name}.json`, 'utf8'));

ensureChrome();
rmSync('test-results', { recursive: true, force: true });
const succeeded = [run('npx vitest run'), run('npx playwright test')].every(Boolean);

const unit = report('unit');
const browser = report('browser').stats;
const passed = unit.numPassedTests + browser.expected;
const failed = unit.numFailedTests + browser.unexpected + browser.flaky;
console.log(`${passed} passed, ${failed} failed${browser.skipped ? `, ${browser.skipped} skipped` : ''}`);
process.exitCode = succeeded ? 0 : 1;
