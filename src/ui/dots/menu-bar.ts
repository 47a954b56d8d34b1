import { BLACK, mix, WHITE } from '../../drawing/colour.ts';
import { type Dots, PALETTE } from '../../drawing/dots.ts';
import { MARKS, placeMark } from '../../drawing/marks.ts';
import { BUILT_IN_PATTERNS, type BuiltInPattern } from '../../model/rotation/built-in-patterns.ts';
import { dotsOf } from '../../model/rotation/goal-dots.ts';
import { AWARD_SHELF, type Award, isBlack } from '../../play/award.ts';
import type { Saves } from '../../play/saves.ts';
import { type Box, centreOf, inset } from '../canvas/box.ts';
import type { Brush } from '../canvas/brush.ts';
import { CircleBatch } from '../canvas/circle-batch.ts';
import type { Stage } from '../canvas/stage.ts';
import { element } from '../dom.ts';
import { Button } from '../widgets/button.ts';

const AWARD_WORDS: Record<Award, string> = {
  hinted: ', solved with hints',
  solved: ', solved',
  star: ', solved',
};

/** The line of coloured squares, one for each built-in pattern. */
export class MenuBar {
  readonly element: HTMLElement;
  readonly #squares: PatternSquare[];

  constructor(stage: Stage, pick: (pattern: BuiltInPattern) => void) {
    this.#squares = BUILT_IN_PATTERNS.map(
      (pattern) => new PatternSquare(stage, pattern, () => pick(pattern)),
    );
    const buttons = this.#squares.map((square) => square.element);
    this.element = element('nav', { className: 'menu-bar', ariaLabel: 'Patterns' }, ...buttons);
  }

  show(current: BuiltInPattern | undefined, saves: Saves): void {
    for (const square of this.#squares) {
      square.setCurrent(square.pattern === current);
      square.setAward(saves.read(AWARD_SHELF, square.pattern.id));
    }
  }
}

class PatternSquare extends Button {
  readonly #dots: Dots;
  #award?: Award;

  constructor(
    stage: Stage,
    readonly pattern: BuiltInPattern,
    press: () => void,
  ) {
    super(stage, '', press);
    this.#dots = miniatureDots(pattern);
    this.element.title = `${pattern.name}, ${pattern.goal.columns}×${pattern.goal.rows}`;
    this.element.ariaLabel = `Pattern: ${pattern.name}`;
  }

  setAward(award: Award | undefined): void {
    if (award === this.#award) return;
    this.#award = award;
    this.element.ariaLabel = `Pattern: ${this.pattern.name}${award ? AWARD_WORDS[award] : ''}`;
    this.element.ariaDescription = award === 'star' ? 'with a star' : null;
    this.repaint();
  }

  override paint(brush: Brush): void {
    const { line, theme } = brush;
    if (this.isCurrent) {
      brush.fill(this.box, theme.text);
      brush.fill(inset(this.box, line), theme.well);
    }
    const square = inset(this.box, this.isCurrent ? 2 * line : line);
    brush.bevel(square, this.colouredBevel(mix(this.pattern.colour, BLACK, isBlack(this.#award) ? 1 : 0.16)));
    const [x, y] = centreOf(square);
    if (this.#award === 'star')
      brush.pen.poly(placeMark(MARKS.star, x, y, square.width * 0.66)).fill(PALETTE.Y.colour);
    else if (this.#award === 'solved') paintTick(brush, x, y, square.width * 0.19, WHITE);
    else this.#paintMiniature(brush, inset(square, square.width * 0.11));
    if (this.#award === 'hinted') paintHintedMark(brush, square);
  }

  #paintMiniature(brush: Brush, { x, y, width }: Box): void {
    const { goal } = this.pattern;
    const pitch = width / goal.columns;
    const gap = pitch * 0.1;
    const batch = new CircleBatch();
    goal.draw(batch, pitch - gap, gap, x + gap / 2, y + gap / 2, this.#dots);
    batch.drawWith(brush.pen);
  }
}

/** Too small for marks. Dots of the square's own colour sink into it, and the others are lit to stand out. */
function miniatureDots({ goal, colour }: BuiltInPattern): Dots {
  return new Map(
    [...dotsOf(goal)].map(([label, dot]) => [
      label,
      { ...dot, mark: undefined, colour: mix(dot.colour, WHITE, dot.colour === colour ? 0.1 : 0.3) },
    ]),
  );
}

function paintTick(brush: Brush, x: number, y: number, size: number, colour: number): void {
  brush.stroke(placeMark([-1, 0.05, -0.3, 0.75, 1, -0.75], x, y, size), Math.max(1.5, size * 0.3), colour);
}

function paintHintedMark(brush: Brush, square: Box): void {
  const radius = square.width * 0.17;
  const [x, y] = [square.x + square.width - radius, square.y + square.height - radius];
  brush.pen.circle(x, y, radius).fill(WHITE);
  paintTick(brush, x, y, radius * 0.52, PALETTE.B.colour);
}
