import type { Controller } from './controller.ts';
import type { Game } from './game.ts';
import { REPLAY } from './mode.ts';
import { type GameRecord, replayOf } from './record.ts';

// The commands that play moves back for the player to watch.

/** Plays back another record. The level's own game waits, untouched, until `stopWatching`. */
export function watch(controller: Controller, record: GameRecord): void {
  controller.run(({ currentGame, showGame }) => {
    const { level } = currentGame();
    const waiting = level.waiting ?? level;
    const mode = { ...REPLAY, replayMs: waiting.mode.replayMs };
    showGame({ ...waiting, mode, slot: undefined, fresh: record, waiting });
    playBack(controller);
  });
}

export function stopWatching(controller: Controller): void {
  controller.run(({ ownGame }) => ownGame());
}

/** Plays back the shortest known solution. */
export function watchPar(controller: Controller): void {
  watchSolution(controller, ({ session }) => session.record.solution);
}

/** Plays back the moves of the friend who sent this challenge. */
export function watchChallenger(controller: Controller): void {
  watchSolution(controller, ({ level }) => level.challenge?.moves);
}

/** Follows the hints to the goal. If the game is over, it plays back the shortest known solution instead. */
export function showSolution(controller: Controller): void {
  controller.run(({ ownGame }) => {
    const game = ownGame();
    if (game.session.isOver) watchPar(controller);
    else if (game.takeHelp()) game.playback.play('solution');
  });
}

/** Goes on with a paused playback. Otherwise it plays the undone moves, or all moves if none is undone. */
export function playBack(controller: Controller): void {
  controller.run(({ currentGame }) => {
    const game = currentGame();
    const source = game.playback.state?.source ?? 'record';
    if (source === 'record' && !game.session.canRedo) game.seek(0);
    game.playback.play(source);
  });
}

export function pause(controller: Controller): void {
  controller.run(({ currentGame }) => currentGame().playback.pause());
}

export function playOrPause(controller: Controller): void {
  controller.run(({ currentGame }) => {
    if (currentGame().playback.state?.isPlaying) pause(controller);
    else playBack(controller);
  });
}

/** This is allowed only once the player has won the scramble, and any later try then counts as hinted. */
function watchSolution(
  controller: Controller,
  solutionOf: (game: Game) => readonly unknown[] | null | undefined,
): void {
  controller.run(({ ownGame }) => {
    const game = ownGame();
    const { record, isOver } = game.session;
    const solution = solutionOf(game);
    const { best, isMadeHere } = game.history.view;
    if (!solution || !(isOver || best?.isSolved || isMadeHere)) return;
    game.markHinted();
    watch(controller, { ...replayOf(record, solution), par: record.par });
  });
}
