import { newRecord } from '../../src/core/record.ts';
import { writeBoard } from '../../src/model/rotation/board-text.ts';
import { describeMove } from '../../src/model/rotation/move.ts';
import { solve } from '../../src/solver/solve.ts';
import { wrapped } from '../../src/storage/saves.ts';

/** Saves a hinted game one move before its win, and names the button of that move. Call it before the page opens. */
export async function saveAlmostWon(page, slot, { start, goal }, deal) {
  const { moves } = solve(start, goal, { work: 1e6 });
  const record = newRecord(writeBoard(goal), writeBoard(start), deal, moves);
  const saved = wrapped({ ...record, moves: moves.slice(0, -1), hinted: true });
  await page.addInitScript(
    ([key, text]) => {
      localStorage[key] ??= text;
    },
    [`gradual-insanity:game:${slot}`, JSON.stringify(saved)],
  );
  return describeMove(moves.at(-1));
}
