import type { Page } from '../../../shell/frames/page.ts';
import { ENDLESS_ADDRESS } from '../address.ts';
import { nextEndless } from '../endless.ts';
import type { RiddleSnapshot } from '../referee.ts';

/** Leaves a riddle for the next. A player who has all sixty stars goes on to Endless. */
export function goOn(page: Page, { details: { next, endless } }: RiddleSnapshot): void {
  if (endless) {
    // The riddle is nearly always in stock, and then the message is gone before it has been painted.
    page.say('Making a riddle…');
    const dealing = nextEndless(page.controller).finally(() => page.say(undefined));
    page.whenLoaded(dealing, () => undefined);
  } else {
    page.go(next ? `riddle=${next}` : ENDLESS_ADDRESS);
  }
}
