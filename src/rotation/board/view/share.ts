import type { GameResult } from '../../../core/record.ts';
import { showShare } from '../../../shell/frames/link-frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import { type WonSnapshot, winMessage } from '../share-message.ts';

export function shareWin(page: Page, snapshot: WonSnapshot, result: GameResult): void {
  void showShare(page, winMessage(snapshot, result));
}
