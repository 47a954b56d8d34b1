import './album-bar.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ViewProps } from '../../shell/frames/page.ts';
import { Button, classes, type Parent } from '../../shell/widgets/elements.tsx';

/** What is on show, and how its square in the album stands. */
export interface AlbumPlace {
  readonly heading: string;
  readonly note?: string;
  readonly isWon: boolean;
  readonly isOnBlack: boolean;
}

interface AlbumBarProps extends ViewProps, AlbumPlace, Parent {
  /** What the square shows after a win, and the element from which that flies there. */
  readonly picture: VNode;
  readonly board: HTMLElement;
}

/** Stands over a puzzle that has a square in the album. It names the puzzle, and has the button for the album. */
export function AlbumBar({
  page,
  snapshot,
  picture,
  board,
  heading,
  note,
  isWon,
  isOnBlack,
  children,
}: AlbumBarProps): VNode {
  const isFresh = snapshot.isFreshWin;
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (isFresh && place.current) aimFlight(place.current, board);
  }, [isFresh, board]);
  const open = (): void =>
    page.whenLoaded(Promise.all([import('./album.tsx'), page.loadAlbum()]), ([{ showAlbum }, pages]) =>
      showAlbum(page, pages),
    );
  return (
    <div class="level-bar">
      <Button class="album-button" aria-haspopup="dialog" onPress={open}>
        <span ref={place} class={classes('album-place', isOnBlack && 'black', isFresh && 'fresh')}>
          {isWon && picture}
        </span>
        Album
      </Button>
      <p>
        <strong dir="auto">{heading}</strong> <span>{note}</span>
      </p>
      {children}
    </div>
  );
}

/** Tells the style sheet how to lay the small picture over the board, from where it is to fly. */
function aimFlight(place: HTMLElement, board: HTMLElement): void {
  const from = board.getBoundingClientRect();
  const to = place.getBoundingClientRect();
  const across = from.x + from.width / 2 - (to.x + to.width / 2);
  const down = from.y + from.height / 2 - (to.y + to.height / 2);
  const scale = Math.max(from.width, from.height) / (place.firstElementChild?.clientWidth || to.width);
  place.style.setProperty('--from', `translate(${across}px, ${down}px) scale(${scale})`);
}
