import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { findWebKitDriver } from '../../scripts/browsers.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function send(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message} (${JSON.stringify(body)})`);
  return value;
}

/** A WebKitGTK window, driven with real input through the few WebDriver commands that the tests need. */
function windowAt(session) {
  const post = (path, body = {}) => send('POST', `${session}/${path}`, body);
  const find = async (value) =>
    Object.values(
      await post('element', { using: value.startsWith('//') ? 'xpath' : 'css selector', value }),
    )[0];
  const act = (type, actions) => post('actions', { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (run, ...args) => post('execute/sync', { script: `return (${run})(...arguments)`, args }),
    click: async (selector) => post(`element/${await find(selector)}/click`),
    accessibleName: async (selector) =>
      send('GET', `${session}/element/${await find(selector)}/computedlabel`),
    type: (value) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      ),
    clickAt: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
      ]),
  };
}

/** Runs `use` with a window of WebKitGTK, on a display of its own. */
export async function withWebKit(use) {
  if (!findWebKitDriver()) throw new Error('WebKitWebDriver and Xvfb are needed.');
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(createInterface(screen.stdout), 'line');
  const port = await freePort();
  // Without a GPU, compositing only slows every frame down.
  const env = {
    ...process.env,
    DISPLAY: `:${display}`,
    GDK_BACKEND: 'x11',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const driver = spawn(findWebKitDriver(), [`--port=${port}`], { env, stdio: 'ignore' });
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => send('GET', `${address}/status`)).toPass({ timeout: 20_000 });
    const capabilities = { alwaysMatch: { timeouts: { implicit: 20_000 } } };
    const { sessionId } = await send('POST', `${address}/session`, { capabilities });
    const session = `${address}/session/${sessionId}`;
    await use(windowAt(session)).finally(() => send('DELETE', session));
  } finally {
    driver.kill();
    screen.kill();
  }
}
