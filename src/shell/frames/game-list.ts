import { type ListedGame, listGames } from '../../core/game-list.ts';
import type { AnyPuzzle } from '../../core/level.ts';
import { plural } from '../../model/words.ts';
import { block, element } from '../../platform/dom.ts';
import { button } from '../widgets/button.ts';
import { note } from './controls.ts';
import type { Catalogue, Page } from './page.ts';

const PAGE = 100;
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** Games that were displaced, and games played from links. It fills itself once they have been read. */
export function recentGames(
  page: Page,
  catalogues: ReadonlyMap<AnyPuzzle, Catalogue>,
  close: () => void,
): HTMLElement {
  const section = block('choices');
  const entryOf = (game: ListedGame): HTMLElement =>
    gameEntry(catalogues.get(game.puzzle)?.miniature(game.record), game.title(), describe(game), () => {
      close();
      game.open();
    });
  listGames(page.controller).then(
    (games) => {
      const promise = `Games that were displaced are kept here, at least the last ${PAGE}.`;
      section.append(note(promise), pagedList(games, entryOf));
    },
    () => section.append(note('Recent games cannot be read just now. Reload, and try again.')),
  );
  return section;
}

function describe({ record: { moves, undone, result, playedAt } }: ListedGame): string {
  const length = plural(moves.length - undone, 'move') + (undone > 0 ? ` of ${moves.length}` : '');
  return [length, result && 'solved', playedAt && DATE.format(playedAt)].filter(Boolean).join(', ');
}

export function gameEntry(
  miniature: SVGElement | undefined,
  name: string,
  facts: string,
  onclick: () => void,
): HTMLElement {
  const words = [element('bdi', {}, name), ' ', element('span', { className: 'note' }, facts)];
  return element('button', { type: 'button', onclick }, miniature ?? '', ...words);
}

/** A list that is built a page at a time. */
export function pagedList<Item>(
  items: readonly Item[],
  entryOf: (item: Item, index: number) => HTMLElement,
): HTMLElement {
  const list = element('ul', { className: 'game-list' });
  const showPage = (): HTMLElement | undefined => {
    const shown = list.children.length;
    const entries = items.slice(shown, shown + PAGE).map((item, index) => entryOf(item, shown + index));
    list.append(...entries.map((entry) => element('li', {}, entry)));
    more.hidden = list.children.length === items.length;
    return entries[0];
  };
  const more = button('Show more', () => showPage()?.focus());
  showPage();
  return block('choices', list, more);
}
