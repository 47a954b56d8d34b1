import './album.css';
import type { ComponentProps, VNode } from 'preact';
import { bringIntoView } from '../../platform/dom.ts';
import { useFrame } from '../../shell/frames/frame.tsx';
import type { ViewProps } from '../../shell/frames/page.ts';
import { useFocusGroup } from '../../shell/input/focus-group.ts';
import { classes } from '../../shell/widgets/elements.tsx';
import { Star } from '../../shell/widgets/star.tsx';
import { type Award, isBlack } from '../award.ts';

const AWARD_WORDS: Record<Award, string> = {
  hinted: ', solved with hints',
  solved: ', solved',
  star: ', solved with a star',
};

interface SquareProps extends ComponentProps<'button'> {
  /** Without a picture, the square shows its children. */
  readonly picture?: VNode;
  readonly isOnBlack: boolean;
  readonly hasStar: boolean;
  /** Whether it is the day that the streak needs next. */
  readonly isDue?: boolean;
  /** Without this, the square is disabled. */
  readonly open?: () => void;
}

export function AlbumSquare({
  picture,
  isOnBlack,
  hasStar,
  isDue,
  open,
  children,
  ...rest
}: SquareProps): VNode {
  const frame = useFrame();
  const press = (): void => {
    if (!open) return;
    frame.close();
    open();
  };
  return (
    <button
      type="button"
      class={classes('album-square', isOnBlack && 'black', isDue && 'due')}
      aria-disabled={!open || undefined}
      onClick={press}
      {...rest}
    >
      {picture ?? children}
      {hasStar && <Star />}
    </button>
  );
}

export interface Square {
  readonly address: string;
  readonly name: string;
  readonly title?: string;
  /** What it shows until it is solved. */
  readonly sign: string;
  readonly picture: VNode;
  readonly award?: Award;
}

interface SquaresProps extends ViewProps {
  readonly name: string;
  readonly squares: readonly Square[];
}

export function Squares({ page, snapshot, name, squares }: SquaresProps): VNode {
  // A challenge's address has more fields after the puzzle's own.
  const current = squares.findIndex(({ address }) => `${snapshot.address}&`.startsWith(`${address}&`));
  const ref = useFocusGroup(squares.length, { restAt: Math.max(0, current) });
  return (
    <div class="album-squares" ref={current >= 0 ? bringIntoView : undefined}>
      <div role="toolbar" aria-label={name} ref={ref}>
        {squares.map(({ address, name, title, sign, picture, award }, index) => (
          <AlbumSquare
            key={address}
            open={() => page.go(address)}
            picture={award && picture}
            isOnBlack={isBlack(award)}
            hasStar={award === 'star'}
            title={title}
            aria-label={`${name}${award ? AWARD_WORDS[award] : ''}`}
            aria-current={index === current || undefined}
          >
            {sign}
          </AlbumSquare>
        ))}
      </div>
    </div>
  );
}

/** The squares of one set, under its name and how many of them are solved. */
export function SetOfSquares(set: SquaresProps): VNode {
  const { name, squares } = set;
  const solved = squares.filter(({ award }) => award).length;
  return (
    <>
      <h3>
        {name} <span>· {solved === squares.length ? 'finished' : `${solved} of ${squares.length}`}</span>
      </h3>
      <Squares {...set} />
    </>
  );
}
