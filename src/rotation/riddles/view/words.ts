import { plural, sentences } from '../../../model/words.ts';
import { replyWords } from '../../board/comparison.ts';
import { dueWords, timingWords } from '../../daily/words.ts';
import type { RiddleSnapshot } from '../referee.ts';
import { SETS, setOf } from '../riddle.ts';

const STAR_WAITS = 'After a hint, the star waits until tomorrow.';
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
  if (riddle.id === 1) return 'Match the goal: drag a row or column, or use the arrows beside it.';
  if (typeof riddle.id === 'number') return SETS[setOf(riddle.id)].idea;
  return `Match the goal in ${plural(fewest, 'move')}. Undo is free.`;
}

export function winWords({ details, moveCount }: RiddleSnapshot): string {
  const ending = { hinted: ', with hints.', solved: '.', star: '. A star!' }[details.award ?? 'solved'];
  return sentences(
    `Goal achieved in ${plural(moveCount, 'move')}${ending}`,
    details.finishesSet && celebration(details),
    timingWords(details.daily) ?? dueWords(details.daily),
  );
}

export function headlineOf({ details }: RiddleSnapshot): string {
  if (details.finishesSet) return celebration(details);
  return { hinted: 'Solved with hints', solved: 'Solved on your own', star: 'You won a star' }[
    details.award ?? 'solved'
  ];
}

/** Says whether the star can still be won, and how. */
export function smallPrintOf({ scramble, challenge, details }: RiddleSnapshot): string {
  if (details.award === 'star') return 'There is no shorter way.';
  if (hasStar(details)) return 'You have its star already.';
  if (scramble.wouldCountAsHinted) return STAR_WAITS;
  return challenge ? WATCHING_COSTS : 'Start over to try for the star.';
}

/** Whether any try of this riddle has won its star. */
function hasStar({ riddle, awards, daily }: RiddleSnapshot['details']): boolean {
  return daily ? daily.win?.hasStar === true : awards[Number(riddle.id) - 1] === 'star';
}

function celebration({ riddle, awards }: RiddleSnapshot['details']): string {
  if (awards.every(Boolean)) return `All ${awards.length} are solved!`;
  return `Set ${setOf(Number(riddle.id)) + 1} is finished!`;
}
