import './album-bar.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Snapshot } from '../../../core/snapshot.ts';
import type { Move } from '../../../model/rotation/move.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { Button, classes } from '../../../shell/widgets/elements.tsx';
import type { BoardView } from '../../board/view/board-view.tsx';
import { Mosaic } from '../../board/view/mosaic.tsx';
import type { DailyStanding } from '../../daily/standing.ts';

/** What is on show, and how its square in the album stands. */
export interface AlbumPlace {
  readonly heading: string;
  readonly note?: string;
  readonly isWon: boolean;
  readonly isOnBlack: boolean;
}

export function placeOfDaily(title: string, { field, day, current }: DailyStanding): AlbumPlace {
  const isWon = day?.won.includes(field) ?? false;
  return { heading: title, note: `Streak: ${current}`, isWon, isOnBlack: isWon && day?.timing === 'on-time' };
}

interface AlbumBarProps extends ViewProps<Snapshot<Pattern, Move>>, AlbumPlace {
  readonly board: BoardView;
}

/** Stands over a riddle or a daily. It names it, and has the button for the album, into which a won picture flies. */
export function AlbumBar({ page, snapshot, board, heading, note, isWon, isOnBlack }: AlbumBarProps): VNode {
  const isFresh = snapshot.isFreshWin;
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (isFresh && place.current) aimFlight(place.current, board.dotsElement);
  }, [isFresh, board]);
  const open = (): void => page.whenLoaded(import('./album.tsx'), ({ showAlbum }) => showAlbum(page));
  return (
    <div class="level-bar">
      <Button class="album-button" aria-haspopup="dialog" onPress={open}>
        <span ref={place} class={classes('album-place', isOnBlack && 'black', isFresh && 'fresh')}>
          {isWon && <Mosaic picture={snapshot.goal} />}
        </span>
        Album
      </Button>
      <p>
        <strong dir="auto">{heading}</strong> <span>{note}</span>
      </p>
    </div>
  );
}

/** Tells the style sheet how to lay the small picture over the board, from where it is to fly. */
function aimFlight(place: HTMLElement, dots: HTMLElement): void {
  const from = dots.getBoundingClientRect();
  const to = place.getBoundingClientRect();
  const across = from.x + from.width / 2 - (to.x + to.width / 2);
  const down = from.y + from.height / 2 - (to.y + to.height / 2);
  const scale = Math.max(from.width, from.height) / (place.firstElementChild?.clientWidth || to.width);
  place.style.setProperty('--from', `translate(${across}px, ${down}px) scale(${scale})`);
}
