import { type WonSnapshot, winMessage } from '../../../common/share-message.ts';
import type { GameResult } from '../../../core/record.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { showShare } from '../../../shell/frames/link-frame.tsx';
import type { Page } from '../../../shell/frames/page.ts';
import { ROTATION_CODES } from '../../board/rules.ts';

export function sharePattern(page: Page, snapshot: WonSnapshot<Pattern, Move>, result: GameResult): void {
  void showShare(page, winMessage(ROTATION_CODES, snapshot, result));
}
