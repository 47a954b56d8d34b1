import { type MixOrder, mixPicture, type ProofOrder, proveLength } from './make/mixer.ts';
import { makeRiddle, type RiddleOrder } from './riddles/making/generator.ts';

export type Order = RiddleOrder | MixOrder | ProofOrder;

/** Does what Endless or Make has asked of the `Maker`. */
export function carryOut(order: Order): unknown {
  if ('level' in order) return makeRiddle(order);
  return 'picture' in order ? mixPicture(order) : proveLength(order);
}
