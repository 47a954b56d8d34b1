import type { ComponentProps, VNode } from 'preact';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { useFrame } from '../../../shell/frames/frame.tsx';
import { classes } from '../../../shell/widgets/elements.tsx';
import { Star } from '../../../shell/widgets/star.tsx';
import { Mosaic } from '../../board/view/mosaic.tsx';

interface SquareProps extends ComponentProps<'button'> {
  /** Until it has one, the square shows its children. */
  readonly picture?: Pattern;
  readonly isOnBlack: boolean;
  readonly hasStar: boolean;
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
      {picture ? <Mosaic picture={picture} /> : children}
      {hasStar && <Star />}
    </button>
  );
}

/** Some of the player's figures, each over its name. */
export function Figures({ figures }: { readonly figures: Readonly<Record<string, number>> }): VNode {
  return (
    <dl class="album-figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
