import { browserClock } from './platform/clock.ts';
import { Database } from './platform/database.ts';
import { localStore } from './platform/local-store.ts';
import { MakerClient } from './platform/maker-client.ts';
import { workOffline } from './platform/offline.ts';
import { SolverClient } from './platform/solver-client.ts';
import { PUZZLES } from './puzzles.ts';
import { SCREENS } from './scenes.ts';
import { App } from './shell/app.tsx';

/** The first board is on the screen by the frame after the next. All else can wait until then. */
function afterNextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve())));
}

/** An older browser would get as far as the buttons, and show no board. */
function isModernBrowser(): boolean {
  const hasCanvas = document.createElement('canvas').getContext('2d') !== null;
  return hasCanvas && CSS.supports('width: 1cqw') && 'toSorted' in Array.prototype;
}

async function start(): Promise<void> {
  if (!isModernBrowser()) throw new Error('This browser is too old.');
  let announceShown = (): void => undefined;
  const shown = new Promise<void>((resolve) => {
    announceShown = resolve;
  });
  const solver = new SolverClient(shown);
  const maker = new MakerClient(
    () => new Worker(new URL('./riddle-worker.ts', import.meta.url), { type: 'module' }),
  );
  const services = { archive: new Database(), clock: browserClock, solver, maker, random: Math.random };
  const app = new App(PUZZLES, SCREENS, localStore, services, shown);
  await app.start(document.body);
  document.getElementById('no-game')?.remove();
  await afterNextFrame();
  announceShown();
  app.startBackgroundWork();
  workOffline((take) => app.offerUpdate(take));
}

start().catch((error: unknown) => {
  document.getElementById('game')?.remove();
  document.getElementById('failure')?.classList.add('certain');
  console.error(error);
});
