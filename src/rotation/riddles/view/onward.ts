import type { Page } from '../../../shell/frames/page.ts';
import { ENDLESS_ADDRESS } from '../address.ts';
import { nextEndless, practise } from '../endless.ts';
import type { IdeaId } from '../making/ideas.ts';
import type { RiddleSnapshot } from '../referee.ts';

/** Leaves a riddle for the next. A player who has all sixty stars goes on to Endless. */
export function goOn(page: Page, { details: { next, endless } }: RiddleSnapshot): void {
  if (endless) showWhenDealt(page, nextEndless(page.controller));
  else page.go(next ? `riddle=${next}` : ENDLESS_ADDRESS);
}

export function playEndless(page: Page, idea: IdeaId | 'any'): void {
  showWhenDealt(page, practise(page.controller, idea));
}

/** The riddle is nearly always in stock, and then the message is gone before it has been painted. */
function showWhenDealt(page: Page, dealing: Promise<void>): void {
  page.say('Making a riddle…');
  page.whenLoaded(
    dealing.finally(() => page.say(undefined)),
    () => page.go(ENDLESS_ADDRESS),
  );
}
