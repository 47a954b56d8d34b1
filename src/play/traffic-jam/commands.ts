import type { Groups } from '../../model/traffic-jam/traffic-jam.ts';
import type { Controller } from '../controller.ts';
import { writeCrossing } from './addresses.ts';
import { lineUpRecord } from './rules.ts';

/** These groups may have an old game. It stays on offer, but a class expects the line-up. */
export async function changeGroups(controller: Controller, groups: Groups, aids: boolean): Promise<void> {
  await controller.open(writeCrossing({ groups, aids }));
  controller.startOver();
}

/** Leaves a linked position, to which Start over would return, for the line-up of the same groups. */
export function goToLineUp(controller: Controller, groups: Groups): void {
  controller.deal(lineUpRecord(groups));
}
