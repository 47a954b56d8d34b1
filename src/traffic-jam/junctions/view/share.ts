import type { GameResult } from '../../../core/record.ts';
import { showShare } from '../../../shell/frames/link-frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import { junctionMessage } from '../message.ts';
import type { JunctionSnapshot } from '../referee.ts';

export function shareJunction(page: Page, snapshot: JunctionSnapshot, result: GameResult): void {
  void showShare(page, junctionMessage(snapshot, result));
}
