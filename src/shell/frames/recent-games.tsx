import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type GameList, type ListedGame, listGames, openListed, titleOf } from '../../core/recent-games.ts';
import type { GameRecord } from '../../core/record.ts';
import { plural } from '../../model/words.ts';
import { Note } from './controls.tsx';
import { Frame, useFrame } from './frame.tsx';
import type { Catalogues, Page } from './page.ts';
import { type Entry, PagedList } from './paged-list.tsx';
import { Working } from './working.tsx';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function showRecentGames(page: Page, catalogues: Catalogues): void {
  const contents = <RecentGames page={page} catalogues={catalogues} />;
  new Frame(page, 'Recent games', () => contents).show();
}

/** Recent games, and those that no button leads to. The list appears once they have been read. */
function RecentGames({
  page: { controller },
  catalogues,
}: {
  page: Page;
  catalogues: Catalogues;
}): ComponentChildren {
  const frame = useFrame();
  const [list, setList] = useState<GameList>();
  const [done, setDone] = useState<number>();
  useLayoutEffect(() => void listGames(controller, setDone).then(setList), [controller]);
  if (!list) return done !== undefined && <Working words="Reading your games…" done={done} />;
  const entryOf = (game: ListedGame): Entry => ({
    miniature: catalogues[game.puzzle].miniature(game.record),
    name: titleOf(controller, game),
    facts: factsOf(game.record),
    open() {
      frame.close();
      openListed(controller, game);
    },
  });
  return (
    <div class="choices">
      <Note>
        Games that a new one has replaced, and games from links. Tries of riddles, junctions and lessons are
        not kept.
      </Note>
      {list.isUnreachable && (
        <p role="alert">The older games cannot be reached just now. Reload, and try again.</p>
      )}
      {list.hasUnreadable && <Note>A game that cannot be read is set aside, and is not listed.</Note>}
      {list.games.length === 0 && !list.isUnreachable && <p>There are none yet.</p>}
      <PagedList items={list.games} entryOf={entryOf} />
    </div>
  );
}

function factsOf({ moves, undone, result, playedAt }: GameRecord): string {
  const length = plural(moves.length - undone, 'move') + (undone > 0 ? ` of ${moves.length}` : '');
  return [length, result && 'solved', playedAt && DATE.format(playedAt)].filter(Boolean).join(', ');
}
