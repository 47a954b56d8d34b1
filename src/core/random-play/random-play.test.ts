import { expect, test } from 'vitest';
import { Monkey } from './monkey.support.ts';

// STEPS=1000000 SEED=7 plays for longer, and differently.
const STEPS = Number(process.env.STEPS ?? 4000);
const SEED = Number(process.env.SEED ?? 1997);
/** Each round is played in a new browser. */
const ROUND = 250;

const WEIGHTS = {
  move: 16,
  drag: 5,
  travel: 8,
  help: 3,
  followHints: 1,
  win: 3,
  reply: 4,
  otherTabReplies: 2,
  playBack: 1,
  watchPar: 2,
  deal: 7,
  bringBack: 4,
  openRecent: 2,
  go: 5,
  switchTab: 3,
  reload: 2,
  backUp: 1,
  restore: 1,
  findEverything: 1,
};
const ACTIONS = Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action));

test(`${STEPS} random commands agree with a plain model, and lose no game`, {
  timeout: STEPS * 30,
}, async () => {
  let kept = 0;
  for (let seed = SEED; seed < SEED + STEPS / ROUND; seed++) {
    const monkey = await Monkey.start(seed);
    const done = [];
    try {
      monkey.check();
      for (let step = 0; step < ROUND; step++) {
        done.push(monkey.pick(ACTIONS));
        await monkey.browser.clock.pass(1);
        await monkey[done.at(-1)]();
        monkey.check();
      }
      await monkey.findEverything();
    } catch (error) {
      throw new Error(`SEED=${seed}, at ${monkey.key}, step ${done.length}: …${done.slice(-8).join(' ')}`, {
        cause: error,
      });
    }
    kept += monkey.model.recent.length;
  }
  expect(kept).toBeGreaterThan(STEPS / 100);
});
