import type { Page } from '../../../shell/frames/page.ts';
import type { Creation } from '../saved.ts';
import { prepareToSend } from '../sending.ts';

/** Opens the frame with the riddle's link. It rejects, with what to do first, if the creation is no riddle yet. */
export async function send(page: Page, creation: Creation): Promise<void> {
  const offer = await prepareToSend(page.controller, creation);
  page.whenLoaded(import('../../../shell/frames/link-frame.tsx'), ({ showShare }) => showShare(page, offer));
}
