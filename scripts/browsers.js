import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

export function findFirefox() {
  return process.env.FIREFOX_PATH || onPath(['firefox', 'firefox-esr']);
}

/** WebKitGTK has no headless mode, so its driver is of use only with Xvfb. */
export function findWebKitDriver() {
  return onPath(['Xvfb']) && onPath(['WebKitWebDriver']);
}

/** The headless shell opens a page in half the time, as it has no address bar to build for each. */
export function findChrome() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
  return process.env.CHROME_PATH || onPath(['chromium-headless-shell', ...names]);
}

/** Installs a Chromium if none is found: Debian's where that is allowed, else Playwright's own. */
export function ensureChrome() {
  if (findChrome()) return;
  const run = (command) =>
    execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  // Ubuntu has /etc/debian_version too, and is told apart by /etc/lsb-release.
  const isDebianRoot =
    process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  run(
    isDebianRoot
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell fonts-liberation'
      : 'npx playwright install chromium',
  );
}
