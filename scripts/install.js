// Installs the build tools, unless those in the lock file are there already.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const isInstalled = ([folder, { version, optional }]) =>
  optional || read(`./${folder}/package.json`).version === version;

// The flags hold even when npm runs this in the course of a global install from a git address.
if (!Object.entries(read('package-lock.json').packages).every(isInstalled)) {
  execSync('npm ci --include=dev --global=false --dry-run=false --ignore-scripts', {
    // All of npm's output goes to standard error, so that it does not mix with that of the script that runs this.
    stdio: ['ignore', 2, 2],
  });
}
