import type { Controller } from '../../core/controller.ts';
import { setTeachingState } from './saved.ts';

/** Switches Teach me on or off. In free play on a solved board, switching it on scrambles first. */
export function teach(controller: Controller, isOn: boolean): void {
  controller.run(({ currentGame }) => {
    const { session } = currentGame();
    if (!isOn) return setTeachingState(session, { taughtFrom: undefined });
    if (session.isAtGoal && session.mode.hasHints && session.record.deal === 'free') controller.scramble();
    const game = currentGame();
    // From 0, it looks through all the moves so far for the step that the player is in.
    if (game.takeHelp()) setTeachingState(game.session, { taughtFrom: 0 });
  });
}
