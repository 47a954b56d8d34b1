import { plural } from '../../../model/words.ts';
import type { RiddleSnapshot } from '../referee.ts';
import { SETS, setOf } from '../riddle.ts';

/** The status line during play. It goes by the count of moves alone. */
export function playWords({ details: { riddle }, moveCount, record }: RiddleSnapshot): string {
  const [number, left] = [riddle.solution.length, riddle.solution.length - moveCount];
  if (left <= 0) return `Play on, or Start over to solve it in ${number}.`;
  if (moveCount > 0) return `${plural(left, 'move')} left.`;
  if (record.hinted) return 'You have had a hint, so this try counts as one with hints.';
  if (riddle.id === 1) return 'Match the goal: drag a row or column, or use the arrows beside it.';
  if (typeof riddle.id === 'number') return SETS[setOf(riddle.id)].idea;
  return `Match the goal in ${plural(number, 'move')}. Undo is free.`;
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
export function smallPrintOf({ details: { award, riddle, awards, daily } }: RiddleSnapshot): string {
  const number = riddle.solution.length;
  if (award === 'star') return `Nobody can do it in fewer than ${number}.`;
  if (daily || awards[Number(riddle.id) - 1] === 'star') return `It can be done in ${number}.`;
  return award === 'hinted' ? 'Start over on another day for the star.' : 'Start over to try for the star.';
}

function celebration({ riddle, awards }: RiddleSnapshot['details']): string {
  if (awards.every(Boolean)) return `All ${awards.length} are solved!`;
  return `Set ${setOf(Number(riddle.id)) + 1} is finished!`;
}
