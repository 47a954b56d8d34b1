import type { RecentEntry } from './game-kinds.ts';
import type { Puzzle, Slot } from './level.ts';
import type { GameRecord } from './record.ts';

// A game that moves from its slot to the archive is filed as a recent game, under an id that names the slot. That is
// how it is found again when its level is opened.

export function slotPrefix(puzzle: Puzzle, { kind, id }: Slot): string {
  return `${kind === puzzle.games.open ? 'link' : kind.name}:${id}:`;
}

/** What a slot's game becomes in the archive, if it is old. `uniqueId` tells it from earlier games of that slot. */
export function entryIfOld(
  puzzle: Puzzle,
  slot: Slot,
  record: GameRecord,
  now: number,
  uniqueId: () => string,
): RecentEntry | undefined {
  const { address } = record;
  if (!address || !puzzle.oldGames?.kinds.includes(slot.kind) || !puzzle.oldGames.isOld(record, now))
    return undefined;
  // Its level will give it a title again. Asking for that now would mean making every old puzzle.
  return [slotPrefix(puzzle, slot) + uniqueId(), { address, title: address, record }];
}

/** The slot that an archived game came from, if it is there because it is old. */
export function slotIfOld(puzzle: Puzzle, [id, { record }]: RecentEntry, now: number): Slot | undefined {
  const slots = puzzle.oldGames?.kinds.map((kind) => ({ kind, id: id.split(':')[1] }));
  const slot = slots?.find((each) => id.startsWith(slotPrefix(puzzle, each)));
  return puzzle.oldGames?.isOld(record, now) ? slot : undefined;
}

/** Whether Recent games lists the archived game with that id. It does not if the game is of a feature's own kind. */
export function isListed(puzzle: Puzzle, id: string): boolean {
  return !puzzle.oldGames?.kinds.some(({ name }) => id.startsWith(`${name}:`));
}
