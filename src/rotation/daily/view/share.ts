import { writeMinutes } from '../../../core/stopwatch.ts';
import { linkTo } from '../../../platform/address-bar.ts';
import { copyText, shareText } from '../../../platform/sharing.ts';
import { copyField } from '../../../shell/frames/copy-field.ts';
import { Frame } from '../../../shell/frames/frame.ts';
import type { Page } from '../../../shell/frames/page.ts';
import { movesAgainstPar, type PlaySnapshot } from '../../patterns/view/words.ts';

/** Sends a friend one line on the daily's first win: by the share sheet, else the clipboard, else by hand. */
export async function shareDaily(page: Page, { title, address, details }: PlaySnapshot): Promise<void> {
  if (!details.daily?.win) return;
  const { moves, par, ms, hinted } = details.daily.win;
  const result = `${movesAgainstPar(moves, par)} in ${writeMinutes(ms)}, ${hinted ? 'with' : 'no'} hints`;
  const line = `Gradual Insanity, ${title}: ${result}. ${linkTo(address)}`;
  if (await shareText(line)) return;
  if (await copyText(line)) page.say('Result copied.');
  else new Frame('Share', copyField('Result to copy', line)).show();
}
