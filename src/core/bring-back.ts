import type { Controller } from './controller.ts';
import { levelOfRecent, reopenGame } from './reopen.ts';

/** Returns to the game that was on show before this one. That game then offers the way back to this one. */
export function bringBack(controller: Controller): void {
  controller.run((context) => {
    const { games, levels } = context;
    const game = context.currentGame();
    const offer = games.offeredBy(game.puzzle, game.session.record);
    if (!offer) return;
    // The game is either in Recent games, or still in the slot of another level.
    const { entry, previous } = offer;
    const level = entry ? levelOfRecent(levels, game.puzzle, entry) : levels.find(previous.address);
    if (!level) return;
    const left = game.leaveFor(level);
    if (entry) reopenGame(context, game.puzzle, entry);
    else controller.show(level.address);
    if (left || !entry) context.currentGame().session.setPrevious(left && { address: left.address });
  });
}
