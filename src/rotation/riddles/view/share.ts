import type { GameResult } from '../../../core/record.ts';
import { showShare } from '../../../shell/frames/link-frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import { markShared } from '../endless.ts';
import { riddleMessage } from '../message.ts';
import type { RiddleSnapshot } from '../referee.ts';

export function shareRiddle(page: Page, snapshot: RiddleSnapshot, result: GameResult): void {
  if (snapshot.details.endless) markShared(page.controller);
  void showShare(
    page,
    page.controller.read(({ saves }) => riddleMessage(snapshot, result, saves)),
  );
}
