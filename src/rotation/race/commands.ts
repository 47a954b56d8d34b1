import type { Controller } from '../../core/controller.ts';
import type { GameRecord } from '../../core/record.ts';
import { InputError } from '../../model/input-error.ts';
import type { Move } from '../../model/rotation/move.ts';
import { ROTATION } from '../puzzle.ts';
import { wayOut } from './choices.ts';
import { practiceOf } from './level.ts';
import { type Race, raceAddress } from './race.ts';
import { recordOfSolve } from './replay.ts';
import type { RaceResults } from './results.ts';
import type { Summary } from './solve.ts';

/** Plays a listed solve back at its real pace. Rejects, with the reason, if that cannot be done. */
export async function replaySolve(
  controller: Controller,
  results: RaceResults,
  listed: Summary,
): Promise<void> {
  const solve = await results.get(listed).catch(() => undefined);
  const record = solve && recordOfSolve(solve);
  if (!record) throw new InputError('This solve cannot be replayed, as its moves cannot be found.');
  controller.watch(record);
}

/** Deals the scramble of a replay in its own race. */
export async function practise(controller: Controller, race: Race, replay: GameRecord<Move>): Promise<void> {
  await controller.open(raceAddress(race));
  controller.deal(practiceOf(replay, controller.services.clock));
}

/** Goes back to where the player came from, if that place is still there. */
export function leaveRace(controller: Controller): Promise<void> {
  const address = wayOut(controller.services.saves) ?? ROTATION.firstAddress;
  return controller.open(address).catch(() => controller.open(ROTATION.firstAddress));
}
