import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type GameList, type ListedGame, listGames, openListed } from '../../core/recent-games.ts';
import type { GameRecord } from '../../core/record.ts';
import { plural } from '../../model/words.ts';
import { Button } from '../widgets/elements.tsx';
import { Note } from './controls.tsx';
import { Frame, useFrame } from './frame.tsx';
import type { Catalogues, Page } from './page.ts';

const PAGE = 100;
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

interface CatalogueProps {
  readonly page: Page;
  readonly catalogues: Catalogues;
}

/** Opens a pasted link or board, another kind of board, or a recent game. */
export function showOpen(page: Page, catalogues: Catalogues): void {
  const contents = <OpenPuzzle page={page} catalogues={catalogues} />;
  new Frame(page, 'Open a puzzle', () => contents).show();
}

function OpenPuzzle({ page, catalogues }: CatalogueProps): VNode {
  const frame = useFrame();
  const open = async (address: string): Promise<void> => {
    const warning = await page.controller.open(address);
    frame.close();
    if (warning) page.warnAboutGame(warning);
  };
  return (
    <>
      {Object.entries(catalogues).map(
        ([id, { Openers }]) => Openers && <Openers key={id} page={page} open={open} />,
      )}
      <h3>Recent games</h3>
      <RecentGames page={page} catalogues={catalogues} />
      {Object.entries(catalogues).map(([id, { Notes }]) => Notes && <Notes key={id} />)}
    </>
  );
}

/** Recent games, and those that no button leads to. The list appears once they have been read. */
function RecentGames({ page: { controller }, catalogues }: CatalogueProps): ComponentChildren {
  const frame = useFrame();
  const [list, setList] = useState<GameList>();
  useLayoutEffect(() => void listGames(controller).then(setList), [controller]);
  if (!list) return null;
  const entryOf = (game: ListedGame): Entry => ({
    miniature: catalogues[game.puzzle].miniature(game.record),
    name: game.title,
    facts: factsOf(game.record),
    open() {
      frame.close();
      openListed(controller, game);
    },
  });
  return (
    <div class="choices">
      <Note>Games that were displaced are kept here, at least the last {PAGE}.</Note>
      {list.isUnreachable && (
        <p role="alert">The older games cannot be reached just now. Reload, and try again.</p>
      )}
      {list.hasUnreadable && <Note>A game that cannot be read is set aside, and is not listed.</Note>}
      <PagedList items={list.games} entryOf={entryOf} />
    </div>
  );
}

function factsOf({ moves, undone, result, playedAt }: GameRecord): string {
  const length = plural(moves.length - undone, 'move') + (undone > 0 ? ` of ${moves.length}` : '');
  return [length, result && 'solved', playedAt && DATE.format(playedAt)].filter(Boolean).join(', ');
}

interface Entry {
  readonly miniature?: VNode;
  readonly name: string;
  readonly facts?: string;
  open(): void;
}

interface PagedListProps<Item> {
  readonly items: readonly Item[];
  readonly takesFocus?: boolean;
  entryOf(item: Item, index: number): Entry;
}

/** A list that is built a page at a time. The keyboard goes to the first entry of each new page. */
export function PagedList<Item>({ items, takesFocus, entryOf }: PagedListProps<Item>): VNode {
  const [skipped, setSkipped] = useState(0);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (skipped > 0 || takesFocus) list.current?.querySelectorAll('button')[skipped]?.focus();
  }, [skipped, takesFocus]);
  return (
    <>
      <ul class="game-list" ref={list}>
        {items
          .slice(0, skipped + PAGE)
          .map(entryOf)
          .map(({ miniature, name, facts, open }, index) => (
            <li key={index}>
              <button type="button" onClick={open}>
                {miniature}
                <bdi>{name}</bdi> <span class="note">{facts}</span>
              </button>
            </li>
          ))}
      </ul>
      {skipped + PAGE < items.length && <Button onPress={() => setSkipped(skipped + PAGE)}>Show more</Button>}
    </>
  );
}
