import type { Snapshot } from '../../core/snapshot.ts';
import type { Page } from '../../shell/frames/page.ts';
import { hasModifier, letterOf } from '../../shell/input/keys.ts';

/** R starts over, and after a win N goes on to the next puzzle. Returns true if the key was one of those. */
export function pressTryKey<Shown extends Snapshot>(
  event: KeyboardEvent,
  page: Page,
  shown: Shown | undefined,
  goOn: (page: Page, shown: Shown) => void,
): boolean {
  if (hasModifier(event) || event.repeat) return false;
  const key = letterOf(event);
  if (key === 'r') page.controller.tryAgain();
  else if (key === 'n' && shown?.isOver) goOn(page, shown);
  else return false;
  return true;
}
