import type { VNode } from 'preact';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Tab } from '../../core/tabs.ts';
import { ClosingButton, Frame } from './frame.tsx';
import { HelpFrame } from './help-frame.tsx';
import { showOpen } from './open-frame.tsx';
import type { Menus, Page, ViewProps } from './page.ts';
import { showSettings } from './settings-frame.tsx';

export function showHelp(page: Page, { Help }: Menus<Snapshot>): void {
  new HelpFrame(page, Help).show();
}

/** A short list of all else that the scene on show can do. */
export function showMore(page: Page, menus: Menus<Snapshot>): void {
  const openPuzzle = (): void =>
    page.whenLoaded(page.loadCatalogues(), (catalogues) => showOpen(page, catalogues));
  const Entries = ({ snapshot }: ViewProps): VNode => (
    <div class="more-list">
      {menus.More && <menus.More page={page} snapshot={snapshot} />}
      <ClosingButton
        onPress={() => copyLink(page, menus.link?.(snapshot) ?? snapshot.link, menus.LinkChoices)}
      >
        Copy link
      </ClosingButton>
      <ClosingButton onPress={openPuzzle}>Open a puzzle</ClosingButton>
      <ClosingButton onPress={() => showSettings(page, menus)}>Settings</ClosingButton>
    </div>
  );
  new Frame(page, 'More', Entries, 'narrow').show();
}

/** The ways to play, on a screen that is too small for their tabs. */
export function showTabs(page: Page, tabs: readonly Tab[], pick: (id: string) => void): void {
  const Entries = ({ snapshot }: ViewProps): VNode => (
    <div class="more-list">
      {tabs.map(({ id, name }) => (
        <ClosingButton key={id} aria-current={id === snapshot.tab || undefined} onPress={() => pick(id)}>
          {name}
        </ClosingButton>
      ))}
    </div>
  );
  new Frame(page, 'Ways to play', Entries, 'narrow').show();
}

export function copyLink(page: Page, address: string, Choices?: Menus<Snapshot>['LinkChoices']): void {
  page.whenLoaded(import('./link-frame.tsx'), ({ showLink }) => showLink(page, { address, Choices }));
}
