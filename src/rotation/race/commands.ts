import type { Controller } from '../../core/controller.ts';
import { watch } from '../../core/replay.ts';
import { factsOfResult, noteFacts, scrambleKey } from '../../core/scramble-log.ts';
import { InputError } from '../../model/input-error.ts';
import { DNF } from '../../model/statistics.ts';
import { lastRace, type RaceLook } from './choices.ts';
import type { ListedSolve } from './page.ts';
import { allSolves, solvesOfRace, wholeSolve } from './pending-solves.ts';
import { EVENTS, practiceAddress, type Race, raceAddress, raceId } from './race.ts';
import { hasSolveUnderWay, RaceReferee, type RaceSnapshot } from './referee.ts';
import { practiceOf, recordOfSolve } from './replay.ts';
import { SAVED_RACE_CHOICES } from './saved.ts';
import type { Solve } from './solve.ts';
import type { SolveBook } from './solve-book.ts';

export function changeLook(controller: Controller, change: Partial<RaceLook>): void {
  controller.run(({ saves }) => {
    for (const [id, value] of Object.entries(change)) saves.write(SAVED_RACE_CHOICES, id, value);
  });
}

/** Plays a listed solve back at its real pace. Rejects, with the reason, if that cannot be done. */
export async function replaySolve(controller: Controller, race: Race, listed: ListedSolve): Promise<void> {
  if (!listed.isRecorded)
    throw new InputError(
      "This solve came from a CSV file, which holds no moves. To replay it, import Loopover's JSON file in Results.",
    );
  const solve = await controller
    .runAsync((context) => wholeSolve(context, race, listed))
    .catch(() => {
      throw new InputError('The moves of this solve cannot be reached just now. Reload, and try again.');
    });
  const record = recordOfSolve(solve);
  if (!record)
    throw new InputError(
      'The stored moves of this solve are damaged, or come from a newer version. Its time still counts.',
    );
  // An imported or old solve is not in the log, and may be about to be shared.
  controller.run(({ saves }) => noteFacts(saves, [scrambleKey(record), factsOfResult(record)]));
  // The player may have gone elsewhere meanwhile.
  withBook(controller, (book) => raceId(book.race) === raceId(race) && watch(controller, record));
}

/** Rejects, with the reason, if the solve is still there. */
export async function deleteSolve(controller: Controller, listed: ListedSolve): Promise<void> {
  await withBook(controller, (book) => book.delete(listed))?.catch(() => {
    throw new InputError('The solve cannot be deleted just now. Reload, and try again.');
  });
}

/** Brings back the solve that was deleted last. */
export async function undeleteSolve(controller: Controller): Promise<void> {
  await withBook(controller, (book) => book.undelete());
}

/** The solves of every race. `isWhole` is false if some could not be read. */
export function listAllSolves(controller: Controller): Promise<{ solves: Solve[]; isWhole: boolean }> {
  return controller.runAsync(allSolves);
}

/** The best finished solve of the race that was last opened, if any can be read. */
export function bestOfLastRace(controller: Controller): Promise<Solve | undefined> {
  return controller.runAsync(async (services) => {
    const race = lastRace(services.saves);
    const { rankedBy } = EVENTS[race.event];
    const { solves } = await solvesOfRace(services, race);
    const scores = solves.scores(rankedBy);
    const best = scores.reduce((least, score) => Math.min(least, score), DNF);
    return best === DNF ? undefined : { ...solves.at(scores.indexOf(best)), race };
  });
}

/** Deals the scramble of a replay, for a try that does not count. */
export function practise(controller: Controller, { details, record }: RaceSnapshot): void {
  controller.run(({ saves }) => {
    noteFacts(saves, [scrambleKey(record), { isSeen: true }]);
    controller.show(practiceAddress(details.race));
    controller.deal(practiceOf(record));
  });
}

/** Begins the next solve. From practice it leads back to the race, where a solve that is under way goes on. */
export function nextSolve(controller: Controller, { address, details }: RaceSnapshot): void {
  controller.run(({ saves }) => {
    const isLeavingPractice = address === practiceAddress(details.race);
    if (isLeavingPractice) controller.show(raceAddress(details.race));
    if (!isLeavingPractice || !hasSolveUnderWay(saves, details.race)) controller.scramble();
  });
}

/** Plays back the solve that a challenge is against. */
export function watchRival(controller: Controller, rival: Solve): void {
  const record = recordOfSolve(rival);
  if (record) watch(controller, record);
}

/** Runs a command on the solves of the race on show. If no race is on show, it does nothing. */
function withBook<Result>(controller: Controller, command: (book: SolveBook) => Result): Result | undefined {
  return controller.run(({ currentGame }) => {
    const { referee } = currentGame();
    return referee instanceof RaceReferee ? command(referee.book) : undefined;
  });
}
