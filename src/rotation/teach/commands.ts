import type { Controller } from '../../core/controller.ts';
import { setTeachingState } from './saved.ts';

/** Switches Teach me on or off. In free play on a solved board, switching it on scrambles first. */
export function teach(controller: Controller, isOn: boolean): void {
  controller.run(({ currentGame }) => {
    const { session } = currentGame();
    if (!isOn) return setTeachingState(session, { taughtFrom: undefined });
    if (session.isAtGoal && session.mode.hasHints && session.record.deal === 'free') controller.scramble();
    const game = currentGame();
    // The player may be in the middle of a step already. With 0, the moves so far are searched for its beginning.
    if (game.takeHelp()) setTeachingState(game.session, { taughtFrom: 0 });
  });
}
