import { newRecord } from '../../src/core/record.ts';
import { writeBoard } from '../../src/model/rotation/board-text.ts';
import { describeMove } from '../../src/model/rotation/move.ts';
import { solve } from '../../src/solver/solve.ts';
import { withVersion } from '../../src/storage/saves.ts';

/** Saves a game in a slot, unless one is there. Call it before the page opens. */
export function saveGame(page, slot, record) {
  return page.addInitScript(
    ([key, text]) => {
      localStorage[key] ??= text;
    },
    [`gradual-insanity:game:${slot}`, JSON.stringify(withVersion(record))],
  );
}

/** Saves a hinted game one move before its win, and names the button of that move. */
export async function saveAlmostWon(page, slot, { start, goal }, deal) {
  const { moves } = solve(start, goal, { work: 1e6 });
  const record = newRecord(writeBoard(goal), writeBoard(start), deal, moves);
  await saveGame(page, slot, { ...record, moves: moves.slice(0, -1), hinted: true });
  return describeMove(moves.at(-1));
}
