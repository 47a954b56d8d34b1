import { BLACK, mix, WHITE } from '../../../drawing/colour.ts';
import { PALETTE } from '../../../drawing/dots.ts';
import { MARKS, placeMark } from '../../../drawing/marks.ts';
import { BUILT_IN_PATTERNS, type BuiltInPattern } from '../../../model/rotation/built-in-patterns.ts';
import { dotsOf } from '../../../model/rotation/label.ts';
import { element, setAttribute } from '../../../platform/dom.ts';
import { type Box, inset, snapped } from '../../../shell/canvas/box.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import { DARK } from '../../../shell/canvas/theme.ts';
import { Motion, Widget } from '../../../shell/canvas/widget.ts';
import type { PlayDetails } from '../referee.ts';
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
export class MenuBar {
  readonly element: HTMLElement;
  readonly #squares: PatternSquare[];
  #isComplete = false;

  constructor(stage: Stage, pick: (id: string) => void) {
    this.#squares = BUILT_IN_PATTERNS.map(
      (pattern, index) =>
        new PatternSquare(stage, pattern, TINTS[index % TINTS.length], () => pick(pattern.id)),
    );
    const buttons = this.#squares.map((square) => square.element);
    this.element = element('nav', { className: 'menu-bar', ariaLabel: 'Patterns' }, ...buttons);
  }

  show({ builtInId, awards, completesBar }: PlayDetails): void {
    const shine = completesBar && !this.#isComplete ? new Motion(SHINE_MS) : undefined;
    this.#isComplete = completesBar;
    this.#squares.forEach((square, index) => {
      square.show(square.pattern.id === builtInId, awards[index]);
      if (shine) square.shine(shine, index / this.#squares.length);
    });
  }
}

class PatternSquare extends Widget {
  #award?: Award;
  #shine?: { readonly motion: Motion; readonly delay: number };

  constructor(
    stage: Stage,
    readonly pattern: BuiltInPattern,
    private readonly tint: number,
    onclick: () => void,
  ) {
    const { name, goal } = pattern;
    super(stage, element('button', { onclick, title: `${name}, ${goal.columns}×${goal.rows}` }));
  }

  show(isCurrent: boolean, award: Award | undefined): void {
    setAttribute(this.element, 'aria-current', isCurrent ? 'true' : undefined);
    setAttribute(
      this.element,
      'aria-label',
      `Pattern: ${this.pattern.name}${award ? AWARD_WORDS[award] : ''}`,
    );
    setAttribute(this.element, 'aria-description', award === 'star' ? 'with a star' : undefined);
    if (award !== this.#award) this.repaint();
    this.#award = award;
  }

  /** Takes its turn in a wave of gold along the bar. */
  shine(motion: Motion, delay: number): void {
    this.#shine = { motion, delay };
    this.repaint();
  }

  paint(brush: Brush): void {
    const square = inset(this.box, this.box.width * 0.05);
    const ground = isBlack(this.#award)
      ? BLACK
      : mix(brush.theme.light, this.tint, brush.theme === DARK ? 0.16 : 0.34);
    brush.fill(square, mix(ground, PALETTE.Y.colour, this.#glow(brush.now)));
    this.#paintMiniature(brush, inset(square, square.width * (isBlack(this.#award) ? 0.22 : 0.16)), ground);
    const radius = square.width * 0.14;
    const [x, y] = [square.x + square.width - radius * 1.1, square.y + radius * 1.1];
    if (this.#award === 'star')
      brush.pen.poly(placeMark(MARKS.star, x, y, radius * 2.2)).fill(PALETTE.Y.colour);
    if (this.#award !== 'hinted') return;
    brush.pen.circle(x, y, radius).fill(WHITE);
    brush.stroke(
      placeMark([-1, 0.05, -0.3, 0.75, 1, -0.75], x, y, radius * 0.52),
      Math.max(1.2, radius * 0.22),
      PALETTE.B.colour,
    );
  }

  /** Tiles of whole pixels read better than dots at this size. Each colour is filled once, as a fill is dear. */
  #paintMiniature(brush: Brush, room: Box, ground: number): void {
    const { goal } = this.pattern;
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

  #glow(now: number): number {
    if (!this.#shine) return 0;
    const progress = this.#shine.motion.progress(now);
    const phase = 2.5 * progress - 1.5 * this.#shine.delay;
    if (progress < 1) this.repaint();
    else this.#shine = undefined;
    return phase > 0 && phase < 1 ? Math.sin(Math.PI * phase) : 0;
  }
}
