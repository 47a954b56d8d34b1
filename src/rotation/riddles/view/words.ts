import { chosen } from '../../../core/settings.ts';
import { plural, sentences } from '../../../model/words.ts';
import type { Verdict } from '../../../shell/widgets/result-card.tsx';
import { replyWords } from '../../board/comparison.ts';
import { dueWords, streakFeat, timingWords } from '../../daily/words.ts';
import type { RiddleSnapshot } from '../referee.ts';
import { SETS, setOf } from '../riddle.ts';
import { RIDDLES_SHOW_WANTED } from '../settings.ts';

const STAR_WAITS = 'After a hint, you can try for the star again tomorrow.';
const WATCHING_COSTS = 'Watch theirs puts the star off for a day.';

/** The status line during play. It goes by the count of moves alone. */
export function playWords(snapshot: RiddleSnapshot): string {
  const { details, moveCount, scramble, challenge } = snapshot;
  const { riddle, daily } = details;
  const fewest = riddle.solution.length;
  if (moveCount >= fewest) return `Play on, or Start over to solve it in ${fewest}.`;
  if (moveCount > 0) return `${plural(fewest - moveCount, 'move')} left.`;
  const reply = replyWords(snapshot);
  if (reply) return sentences(reply, !hasStar(details) && !scramble.wouldCountAsHinted && WATCHING_COSTS);
  const news = dueWords(daily) ?? timingWords(daily);
  if (news) return news;
  if (scramble.wouldCountAsHinted && !hasStar(details)) return STAR_WAITS;
  if (daily?.win && !challenge)
    return `You have solved this already, ${daily.win.hasStar ? 'with a star' : `in ${plural(daily.win.moves, 'move')}`}.`;
  if (riddle.id === 1 && chosen(snapshot.settings, RIDDLES_SHOW_WANTED))
    return 'Match the goal in one move. A spot in a corner shows which colour belongs there.';
  if (typeof riddle.id === 'number') return SETS[setOf(riddle.id)].idea;
  return `Match the goal in ${plural(fewest, 'move')}. Undo is free.`;
}

/** What a win was worth. It is undefined until the game is over. */
export function verdictOf(snapshot: RiddleSnapshot): Verdict | undefined {
  const { isOver, record, details } = snapshot;
  if (!isOver || !record.result) return undefined;
  return {
    headline: details.riddle.name ?? 'Solved!',
    hasStar: details.award === 'star',
    feat: details.finishesSet ? celebration(details) : streakFeat(details.daily, record.result),
    aim: aimOf(snapshot),
  };
}

/** Says whether the star can still be won, and how. */
function aimOf({ scramble, challenge, details }: RiddleSnapshot): string {
  if (details.award === 'star') return 'There is no shorter way.';
  if (hasStar(details)) return 'You have its star already.';
  if (scramble.wouldCountAsHinted) return STAR_WAITS;
  return challenge
    ? WATCHING_COSTS
    : `Start over, and solve it in ${details.riddle.solution.length} for a star.`;
}

/** Whether to tell the player, before they take a hint, that it would cost the star. A challenge has its own aim. */
export function offersStar({ details, scramble, challenge }: RiddleSnapshot): boolean {
  return !challenge && !hasStar(details) && !scramble.wouldCountAsHinted;
}

/** Whether any try of this riddle has won its star. */
function hasStar({ riddle, awards, daily }: RiddleSnapshot['details']): boolean {
  return daily ? daily.win?.hasStar === true : awards[Number(riddle.id) - 1] === 'star';
}

function celebration({ riddle, awards }: RiddleSnapshot['details']): string {
  if (awards.every(Boolean)) return `All ${awards.length} are solved!`;
  return `Set ${setOf(Number(riddle.id)) + 1} is finished!`;
}
