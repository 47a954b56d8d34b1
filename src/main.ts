import { localStore } from './platform/local-store.ts';
import { workOffline } from './platform/offline.ts';
import { SolverClient } from './platform/solver-client.ts';
import { App } from './ui/app.ts';
import { Stage } from './ui/canvas/stage.ts';

async function start(): Promise<void> {
  const solver = new SolverClient();
  const app = new App(await Stage.create(), localStore, solver);
  app.start(document.body);
  document.getElementById('no-game')?.remove();
  // The first board is on the screen by the frame after the next. All else can wait until then.
  requestAnimationFrame(() =>
    requestAnimationFrame(() => {
      solver.load();
      app.checkSaves();
      workOffline(() => undefined);
    }),
  );
}

start().catch((error: unknown) => {
  document.getElementById('game')?.remove();
  document.getElementById('failure')?.classList.add('certain');
  console.error(error);
});
