import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { BLACK, mix, WHITE } from '../../../drawing/colour.ts';
import { PALETTE } from '../../../drawing/dots.ts';
import { MARKS, placeMark } from '../../../drawing/marks.ts';
import { BUILT_IN_PATTERNS } from '../../../model/rotation/built-in-patterns.ts';
import { dotsOf } from '../../../model/rotation/label.ts';
import type { Pattern } from '../../../model/rotation/pattern.ts';
import { type Box, inset, snapped } from '../../../shell/canvas/box.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import { DARK } from '../../../shell/canvas/theme.ts';
import { Motion } from '../../../shell/canvas/widget.ts';
import type { Page, ViewProps } from '../../../shell/frames/page.ts';
import { usePicture } from '../../../shell/widgets/painted.tsx';
import type { PlaySnapshot } from '../referee.ts';
import { type Award, isBlack } from '../results.ts';

const AWARD_WORDS: Record<Award, string> = {
  hinted: ', solved with hints',
  solved: ', solved',
  star: ', solved',
};
/** The squares' colours, which take turns along the bar. */
const TINTS = [...'SGVOPY'].map((letter) => PALETTE[letter].colour);
const SHINE_MS = 2400;

/** The line of coloured squares, one for each built-in pattern. */
export function MenuBar({ page, snapshot }: ViewProps<PlaySnapshot>): VNode {
  const { builtInId, awards, completesBar } = snapshot.details;
  const shine = useMemo(() => (completesBar ? new Motion(SHINE_MS) : undefined), [completesBar]);
  return (
    <nav class="menu-bar" aria-label="Patterns">
      {BUILT_IN_PATTERNS.map(({ id }, index) => (
        <PatternSquare
          key={id}
          page={page}
          index={index}
          award={awards[index]}
          isCurrent={id === builtInId}
          shine={shine}
        />
      ))}
    </nav>
  );
}

interface SquareProps {
  readonly page: Page;
  readonly index: number;
  readonly award?: Award;
  readonly isCurrent: boolean;
  /** A wave of gold along the bar, in which each square takes its turn. */
  readonly shine?: Motion;
}

function PatternSquare({ page, index, award, isCurrent, shine }: SquareProps): VNode {
  const { id, name, goal } = BUILT_IN_PATTERNS[index];
  const [ref] = usePicture<HTMLButtonElement>((brush, picture) => {
    const progress = shine?.progress(brush.now) ?? 1;
    const phase = 2.5 * progress - (1.5 * index) / BUILT_IN_PATTERNS.length;
    const glow = phase > 0 && phase < 1 ? Math.sin(Math.PI * phase) : 0;
    const square = inset(picture.box, picture.box.width * 0.05);
    const tint = mix(brush.theme.light, TINTS[index % TINTS.length], brush.theme === DARK ? 0.16 : 0.34);
    const ground = isBlack(award) ? BLACK : tint;
    brush.fill(square, mix(ground, PALETTE.Y.colour, glow));
    paintMiniature(brush, goal, inset(square, square.width * (isBlack(award) ? 0.22 : 0.16)), ground);
    paintAward(brush, square, award);
    if (progress < 1) picture.repaint();
  });
  return (
    <button
      type="button"
      ref={ref}
      class={shine && 'shining'}
      title={`${name}, ${goal.columns}×${goal.rows}`}
      aria-label={`Pattern: ${name}${award ? AWARD_WORDS[award] : ''}`}
      aria-description={award === 'star' ? 'with a star' : undefined}
      aria-current={isCurrent || undefined}
      onClick={() => page.go(`pattern=${id}`)}
    />
  );
}

function paintAward(brush: Brush, square: Box, award: Award | undefined): void {
  const radius = square.width * 0.14;
  const [x, y] = [square.x + square.width - radius * 1.1, square.y + radius * 1.1];
  if (award === 'star') brush.pen.poly(placeMark(MARKS.star, x, y, radius * 2.2)).fill(PALETTE.Y.colour);
  if (award !== 'hinted') return;
  const tick = placeMark([-1, 0.05, -0.3, 0.75, 1, -0.75], x, y, radius * 0.52);
  brush.pen.circle(x, y, radius).fill(WHITE);
  brush.stroke(tick, Math.max(1.2, radius * 0.22), PALETTE.B.colour);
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
