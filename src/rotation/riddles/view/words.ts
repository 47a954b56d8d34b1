import { plural } from '../../../model/words.ts';
import { ONLY_UNAIDED } from '../../board/award.ts';
import type { RiddleSnapshot } from '../referee.ts';
import { SETS, setOf } from '../riddle.ts';

/** The status line during play. It goes by the count of moves alone. */
export function playWords({
  details: { riddle, daily },
  moveCount,
  record,
  challenge,
}: RiddleSnapshot): string {
  const fewest = riddle.solution.length;
  if (moveCount >= fewest) return `Play on, or Start over to solve it in ${fewest}.`;
  if (moveCount > 0) return `${plural(fewest - moveCount, 'move')} left.`;
  if (record.hinted && record.moves.length === 0) return 'After a hint, the star waits until tomorrow.';
  if (daily?.win && !challenge) return `You have solved this already, in ${plural(daily.win.moves, 'move')}.`;
  if (riddle.id === 1) return 'Match the goal: drag a row or column, or use the arrows beside it.';
  if (typeof riddle.id === 'number') return SETS[setOf(riddle.id)].idea;
  return `Match the goal in ${plural(fewest, 'move')}. Undo is free.`;
}

export function winWords({ details, moveCount }: RiddleSnapshot): string {
  const ending = { hinted: ', with hints.', solved: '.', star: '. A star!' }[details.award ?? 'solved'];
  const news = details.finishesSet ? ` ${celebration(details)}` : '';
  return `Goal achieved in ${plural(moveCount, 'move')}${ending}${news}`;
}

export function headlineOf({ details }: RiddleSnapshot): string {
  if (details.finishesSet) return celebration(details);
  return { hinted: 'Solved with hints', solved: 'Solved on your own', star: 'You won a star' }[
    details.award ?? 'solved'
  ];
}

/** What is still to be had. */
export function smallPrintOf({
  record,
  challenge,
  details: { award, riddle, awards, daily },
}: RiddleSnapshot): string {
  const isStarToBeHad = !daily && awards[Number(riddle.id) - 1] !== 'star';
  if (award === 'star') return 'There is no shorter way.';
  if (record.hinted && isStarToBeHad) return 'After a hint, the star waits a day.';
  if (award === 'hinted') return ONLY_UNAIDED;
  if (challenge && isStarToBeHad) return 'Watch theirs puts the star off for a day.';
  return isStarToBeHad ? 'Start over to try for the star.' : `It can be done in ${riddle.solution.length}.`;
}

function celebration({ riddle, awards }: RiddleSnapshot['details']): string {
  if (awards.every(Boolean)) return `All ${awards.length} are solved!`;
  return `Set ${setOf(Number(riddle.id)) + 1} is finished!`;
}
