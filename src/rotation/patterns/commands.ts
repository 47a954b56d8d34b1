import type { Controller } from '../../core/controller.ts';
import { ROTATION_GAMES } from '../board/rules.ts';

/** Opens a built-in pattern already scrambled, unless an unfinished game waits there. */
export function openScrambled(controller: Controller, id: string): void {
  const record = controller.services.saves.read(ROTATION_GAMES.open, id);
  void controller.open(`pattern=${id}`);
  if (!record || record.deal === 'free' || record.result) controller.scramble();
}
