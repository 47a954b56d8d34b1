import { counted } from '../model/words.ts';
import type { Advice } from '../play/game.ts';

/** "Row 2 left. 9 moves to go." */
export function withMovesToGo(news: string, remaining: number, isProven: boolean): string {
  return `${news}${isProven ? '.' : ', at most'} ${counted(remaining, 'move')} to go.`;
}

/** A hint starts with the name of the button to press. */
export function hintWords<Move>(advice: Advice<Move>, nameOf: (move: Move) => string): string {
  if (advice.kind === 'move')
    return withMovesToGo(`Hint: ${nameOf(advice.move)}`, advice.remaining, advice.isProven);
  const after = `From there, ${counted(advice.remaining, 'move')} to go.`;
  return `Hint: Undo ${counted(advice.count, 'move')}, as this cannot be won. ${after}`;
}
