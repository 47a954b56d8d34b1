import { type ComponentChildren, Fragment } from 'preact';
import type { Snapshot } from '../../core/snapshot.ts';
import { isTouchScreen } from '../../platform/dom.ts';
import { Frame } from './frame.tsx';
import type { Menus, Page } from './page.ts';

/** How to play the game that is showing. */
export class HelpFrame<Shown extends Snapshot> extends Frame<Shown> {
  constructor(page: Page, Help: Menus<Shown>['Help']) {
    super(page, 'Help', Help);
  }
}

export type KeyHelp = readonly [key: string, effect: string];

export const COMMON_KEYS: readonly KeyHelp[] = [
  ['S', 'Scramble'],
  ['Ctrl/Cmd+Z', 'Undo'],
  ['Shift+Ctrl/Cmd+Z or Ctrl+Y', 'Redo'],
  ['Enter, after a win', 'Go on'],
  ['?', 'Help'],
];

export function KeyList({ keys }: { readonly keys: readonly KeyHelp[] }): ComponentChildren {
  if (isTouchScreen()) return null;
  return (
    <div class="keys">
      <h3>Keys</h3>
      <dl>
        {keys.map(([key, effect]) => (
          <Fragment key={key}>
            <dt>{key}</dt>
            <dd>{effect}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}
