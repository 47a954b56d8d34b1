import type { VNode } from 'preact';
import { showSolution } from '../../core/replay.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { SOUND } from '../../platform/sound.ts';
import { bindSetting, Checkbox } from './controls.tsx';
import { ClosingButton, Frame } from './frame.tsx';
import { HelpFrame } from './help-frame.tsx';
import { showOpen } from './open-frame.tsx';
import type { Menus, Page, ViewProps } from './page.ts';
import { showRecentGames } from './recent-games.tsx';
import { showSettings } from './settings-frame.tsx';
import { WayList } from './ways.tsx';

export function showHelp(page: Page, { Help }: Menus<Snapshot>): void {
  new HelpFrame(page, Help).show();
}

/** The list is the same in every scene. */
export function showMore(page: Page, menus: Menus<Snapshot>): void {
  const withCatalogues = (show: typeof showOpen) => (): void =>
    page.whenLoaded(page.loadCatalogues(), (catalogues) => show(page, catalogues));
  const Entries = ({ snapshot }: ViewProps): VNode => (
    <div class="more-list">
      <Checkbox label="Sound" {...bindSetting({ page, snapshot }, SOUND)} />
      <ClosingButton onPress={withCatalogues(showRecentGames)}>Recent games</ClosingButton>
      <ClosingButton onPress={() => showResults(page, menus)}>Results</ClosingButton>
      <ClosingButton
        aria-label="Show solution"
        aria-description="Counts as a hint"
        isEnabled={snapshot.can.showSolution}
        onPress={() => showSolution(page.controller)}
      >
        Show solution <small>counts as a hint</small>
      </ClosingButton>
      <ClosingButton
        onPress={() => copyLink(page, menus.link?.(snapshot) ?? snapshot.link, menus.LinkChoices)}
      >
        Copy link
      </ClosingButton>
      <ClosingButton onPress={withCatalogues(showOpen)}>Open a puzzle</ClosingButton>
      <ClosingButton onPress={() => showSettings(page, menus)}>Settings</ClosingButton>
    </div>
  );
  new Frame(page, 'More', Entries, 'narrow').show();
}

/** The results of the scene on show in full, and then a line for every way to play. */
function showResults(page: Page, { Results }: Menus<Snapshot>): void {
  page.whenLoaded(page.loadWays(), (ways) =>
    new Frame(page, 'Results', ({ snapshot }) => (
      <>
        {Results && <Results page={page} snapshot={snapshot} />}
        <WayList page={page} snapshot={snapshot} ways={ways} />
      </>
    )).show(),
  );
}

function copyLink(page: Page, address: string, Choices?: Menus<Snapshot>['LinkChoices']): void {
  page.whenLoaded(import('./link-frame.tsx'), ({ showLink }) => showLink(page, { address, Choices }));
}
