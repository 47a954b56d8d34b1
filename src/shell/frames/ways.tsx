import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isWayOf, type Tab } from '../../core/tabs.ts';
import { ClosingButton, Frame } from './frame.tsx';
import type { Page, Progress, ViewProps, Way } from './page.ts';

/** Takes the place of the header's tabs on a small screen. `title` is the tab that has the game's name. */
export function showWays(page: Page, title: Tab, ways: readonly Way[]): void {
  new Frame(page, 'Ways to play', ({ snapshot }) => (
    <>
      <WayList page={page} snapshot={snapshot} ways={ways} />
      <ClosingButton class="game-name" onPress={() => page.pickTab(title.id)}>
        {title.name}
      </ClosingButton>
    </>
  )).show();
}

/** A button for each way to play, with how far the player has come in it. */
export function WayList({ ways, ...view }: ViewProps & { readonly ways: readonly Way[] }): VNode {
  return (
    <div class="way-list">
      {ways.map((way) => (
        <WayButton key={way.tab.id} way={way} {...view} />
      ))}
    </div>
  );
}

function WayButton({ page, snapshot, way }: ViewProps & { readonly way: Way }): VNode {
  const { id, name } = way.tab;
  const [progress, setProgress] = useState<Progress>();
  useLayoutEffect(() => void Promise.resolve(way.progress(page.controller)).then(setProgress), [page, way]);
  return (
    <ClosingButton
      aria-label={name}
      aria-description={progress?.words}
      aria-current={isWayOf(way.tab, snapshot) || undefined}
      onPress={() => page.pickTab(id)}
    >
      {way.picture}
      <span>{name}</span>
      <span class="note">{progress?.words}</span>
      {progress?.share !== undefined && <span class="meter" style={{ '--share': progress.share }} />}
    </ClosingButton>
  );
}
