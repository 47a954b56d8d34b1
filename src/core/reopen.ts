import type { CommandContext } from './command-context.ts';
import type { RecentEntry } from './game-kinds.ts';
import type { Level, Puzzle } from './level.ts';
import type { Levels } from './levels.ts';

/** The level at which a recent game can be played on. */
export function levelOfRecent(levels: Levels, puzzle: Puzzle, [, recent]: RecentEntry): Level | undefined {
  const { address, title, record } = recent;
  const own = levels.find(address);
  // If its pattern has been deleted or repainted, the game goes on as a link, under the old name.
  const proposed = own?.fresh.goal === record.goal ? own : levels.find(puzzle.linkTo(record, title));
  return proposed && levels.levelFor(record, proposed);
}

/** Takes a game out of Recent games and shows it. The game that was in its slot goes there instead. */
export function reopenGame(context: CommandContext, puzzle: Puzzle, entry: RecentEntry): void {
  const { levels, games } = context;
  const [id, { record }] = entry;
  const level = levelOfRecent(levels, puzzle, entry);
  if (!level) return;
  context.currentGame().close();
  context.showGame(level, { ...record, previous: games.displace(level) });
  games.removeRecent(level, id);
}
