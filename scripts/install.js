// Installs the build tools if they are missing or older than the lock file.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isCurrent =
  changedAt('node_modules/vite/package.json') > 0 &&
  changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');

// The flags hold even when npm runs this in the course of a global install from a git address.
if (!isCurrent) {
  execSync('npm ci --include=dev --global=false --dry-run=false --ignore-scripts', {
    stdio: ['ignore', 2, 2],
  });
}
