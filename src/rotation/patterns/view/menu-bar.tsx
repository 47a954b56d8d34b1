import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Award } from '../../../common/award.ts';
import { PALETTE } from '../../../drawing/dots.ts';
import { BUILT_IN_PATTERNS } from '../../../model/rotation/built-in-patterns.ts';
import { Tween } from '../../../shell/canvas/tween.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import type { PlaySnapshot } from '../referee.ts';
import { Square } from './square.tsx';

const SHINE_MS = 2400;
const AWARD_WORDS: Record<Award, string> = {
  hinted: ', solved with hints',
  solved: ', solved',
  star: ', solved',
};
/** The squares' colours, which take turns along the bar. */
const TINTS = [...'SGVOPY'].map((letter) => PALETTE[letter].colour);

/** The line of coloured squares, one for each built-in pattern. */
export function MenuBar({ page, snapshot }: ViewProps<PlaySnapshot>): VNode {
  const { builtInId, awards, completesBar } = snapshot.details;
  const shine = useMemo(() => (completesBar ? new Tween(SHINE_MS) : undefined), [completesBar]);
  // Most snapshots are of a move, which changes none of the squares.
  const squares = useMemo(
    () =>
      BUILT_IN_PATTERNS.map(({ id, name, goal }, index) => {
        const award = awards[index];
        return (
          <Square
            key={id}
            goal={goal}
            award={award}
            tint={TINTS[index % TINTS.length]}
            shine={shine}
            along={index / BUILT_IN_PATTERNS.length}
            title={`${name}, ${goal.columns}×${goal.rows}`}
            aria-label={`Pattern: ${name}${award ? AWARD_WORDS[award] : ''}`}
            aria-description={award === 'star' ? 'with a star' : undefined}
            aria-current={id === builtInId || undefined}
            onClick={() => page.go(`pattern=${id}`)}
          />
        );
      }),
    [page, builtInId, awards.join(), shine],
  );
  return (
    <nav class="menu-bar" aria-label="Patterns">
      <div>{squares}</div>
    </nav>
  );
}
