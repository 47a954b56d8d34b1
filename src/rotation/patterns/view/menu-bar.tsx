import type { VNode } from 'preact';
import { mix } from '../../../drawing/colour.ts';
import { PALETTE } from '../../../drawing/dots.ts';
import { BUILT_IN_PATTERNS } from '../../../model/rotation/built-in-patterns.ts';
import { dotsOf } from '../../../model/rotation/label.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { type Box, inset, snapped } from '../../../shell/canvas/box.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import type { ViewProps } from '../../../shell/frames/page.ts';
import { type Award, isBlack } from '../../board/award.ts';
import { Square, useShine } from '../../board/view/square.tsx';
import type { PlaySnapshot } from '../referee.ts';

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
  const shine = useShine(completesBar);
  return (
    <nav class="menu-bar" aria-label="Patterns">
      {BUILT_IN_PATTERNS.map(({ id, name, goal }, index) => {
        const award = awards[index];
        const margin = isBlack(award) ? 0.22 : 0.16;
        return (
          <Square
            key={id}
            award={award}
            tint={TINTS[index % TINTS.length]}
            shine={shine}
            along={index / BUILT_IN_PATTERNS.length}
            paintFace={(brush, box, ground) =>
              paintMiniature(brush, goal, inset(box, box.width * margin), ground)
            }
            title={`${name}, ${goal.columns}×${goal.rows}`}
            aria-label={`Pattern: ${name}${award ? AWARD_WORDS[award] : ''}`}
            aria-description={award === 'star' ? 'with a star' : undefined}
            aria-current={id === builtInId || undefined}
            onClick={() => page.go(`pattern=${id}`)}
          />
        );
      })}
    </nav>
  );
}

/** Tiles of whole pixels read better than dots at this size. Each colour is filled once, as a fill is dear. */
function paintMiniature(brush: Brush, goal: Pattern, room: Box, ground: number): void {
  const pitch = Math.max(1, Math.round((room.width / goal.columns) * brush.ratio)) / brush.ratio;
  const { x, y } = snapped(inset(room, (room.width - pitch * goal.columns) / 2), brush.ratio);
  for (const [label, { colour }] of dotsOf(goal)) {
    goal.cells.forEach((cell, index) => {
      if (cell === label)
        brush.pen.rect(
          x + (index % goal.columns) * pitch,
          y + Math.floor(index / goal.columns) * pitch,
          pitch,
          pitch,
        );
    });
    brush.pen.fill(mix(colour, ground, 0.12));
  }
}
