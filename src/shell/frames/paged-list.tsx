import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../widgets/elements.tsx';

const PAGE_SIZE = 100;

export interface Entry {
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
  const [pageStart, setPageStart] = useState(0);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (pageStart > 0 || takesFocus) list.current?.querySelectorAll('button')[pageStart]?.focus();
  }, [pageStart, takesFocus]);
  return (
    <>
      <ul class="game-list" ref={list}>
        {items
          .slice(0, pageStart + PAGE_SIZE)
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
      {pageStart + PAGE_SIZE < items.length && (
        <Button onPress={() => setPageStart(pageStart + PAGE_SIZE)}>Show more</Button>
      )}
    </>
  );
}
