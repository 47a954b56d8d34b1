import { expect, test } from 'vitest';
import { Monkey } from './monkey.support.ts';
import { Storm } from './storm.support.ts';

// STEPS=1000000 SEED=7 plays for longer, and differently.
const STEPS = Number(process.env.STEPS ?? 4000);
const SEED = Number(process.env.SEED ?? 1997);
/** Each round is played in a new browser. */
const ROUND = 250;

test.each([
  ['agree with a plain model', Monkey],
  ['lose no stored game while storage fails', Storm],
])(`${STEPS} random commands %s`, { timeout: STEPS * 30 }, async (_, Player) => {
  const actions = Object.entries(Player.weights).flatMap(([action, weight]) => Array(weight).fill(action));
  let kept = 0;
  for (let seed = SEED; seed < SEED + STEPS / ROUND; seed++) {
    const player = await Player.start(seed);
    const done = [];
    try {
      player.check();
      for (let step = 0; step < ROUND; step++) {
        done.push(player.pick(actions));
        await player.browser.clock.pass(1);
        await player[done.at(-1)]();
        player.check();
      }
      await player.findEverything();
    } catch (error) {
      throw new Error(`SEED=${seed}, at ${player.key}, step ${done.length}: …${done.slice(-8).join(' ')}`, {
        cause: error,
      });
    }
    kept += player.kept;
  }
  expect(kept).toBeGreaterThan(STEPS / 100);
});
