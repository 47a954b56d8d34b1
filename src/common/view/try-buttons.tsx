import type { VNode } from 'preact';
import { plural } from '../../model/words.ts';
import type { ViewProps } from '../../shell/frames/page.ts';
import { Button } from '../../shell/widgets/elements.tsx';

// The buttons of a puzzle whose start is fixed, and which is tried again and again.

interface TryProps extends ViewProps {
  /** The button that the player most likely wants. */
  readonly urges?: 'Undo' | 'Start over';
  readonly costOfHelp?: string;
}

/** For the toolbar. While a hint has a button that undoes, none of these is primary. */
export function TryButtons({ page: { controller }, snapshot, urges, costOfHelp }: TryProps): VNode {
  const { can, record, hint } = snapshot;
  const primary = hint?.kind === 'undo' ? undefined : urges;
  return (
    <>
      <Button isEnabled={can.undo} isPrimary={primary === 'Undo'} onPress={() => controller.undo()}>
        Undo
      </Button>
      <Button
        isEnabled={record.moves.length > 0}
        isPrimary={primary === 'Start over'}
        onPress={() => controller.tryAgain()}
      >
        Start over
      </Button>
      <Button isEnabled={can.hint} aria-description={costOfHelp} onPress={() => controller.hint()}>
        Hint
      </Button>
    </>
  );
}

/** Undoes as many moves as a hint has advised. */
export function UndoAdviceButton({
  page,
  snapshot: { hint, playback, moveCount },
}: ViewProps): VNode | undefined {
  if (hint?.kind !== 'undo' || playback?.isPlaying) return undefined;
  return (
    <Button isPrimary onPress={() => page.controller.seek(moveCount - hint.count)}>
      {`Undo ${plural(hint.count, 'move')}`}
    </Button>
  );
}
