import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The commit of the last release, which the game is measured against. */
const RELEASE = 'f7b9eb7';

/** Builds the release from this repository's history, unless that has been done. Returns the folder of its site. */
export function buildRelease(): string {
  const site = `.bench/${RELEASE}`;
  if (existsSync(site)) return site;
  const clone = mkdtempSync(join(tmpdir(), 'gradual-insanity-'));
  execFileSync('git', ['clone', '--quiet', '--no-checkout', '.', clone]);
  execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd: clone });
  execSync('npm run build', { cwd: clone, stdio: 'pipe' });
  cpSync(join(clone, 'dist/site'), site, { recursive: true });
  rmSync(clone, { recursive: true });
  return site;
}
