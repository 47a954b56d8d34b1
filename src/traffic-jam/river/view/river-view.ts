import './river.css';
import type { Occupant, TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import { block, element, setAttribute, times } from '../../../platform/dom.ts';
import { type Box, isEmpty } from '../../../shell/canvas/box.ts';
import type { Brush } from '../../../shell/canvas/brush.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import { easeOut, Motion, Widget } from '../../../shell/canvas/widget.ts';
import { FocusGroup } from '../../../shell/input/focus-group.ts';
import { layOutRiver, type RiverLayout } from './layout.ts';
import {
  CELEBRATION_MS,
  cheerAt,
  paintConfetti,
  paintPerson,
  paintRock,
  paintSpotlight,
} from './rock-paint.ts';
import { paintScenery } from './scenery-paint.ts';

const HOP_MS = 300;
/** The screen decides, since the river's own box changes shape when the card of a win appears. */
const uprightScreen = matchMedia('(orientation: portrait)');

interface RiverLook {
  readonly jam: TrafficJam;
  readonly movable: readonly number[];
  readonly hint?: number;
  readonly isStrip: boolean;
}

/** The river between its banks: numbered rocks, and the people on them. */
export class RiverView extends Widget {
  readonly #buttons: RockButtons;
  #look?: RiverLook;
  #layout?: RiverLayout;
  #hovered?: number;
  #hop?: { readonly from: number; readonly to: number; readonly motion: Motion };
  #celebration?: Motion;

  constructor(stage: Stage, play: (rock: number) => void) {
    super(stage, block('river-room'));
    const hover = (rock: number | undefined): void => {
      this.#hovered = rock;
      this.repaint();
    };
    this.#buttons = new RockButtons({ play, hover });
    this.element.append(this.#buttons.element);
  }

  /** With `isOneMove`, the change from the last look is animated. */
  show(look: RiverLook, isOneMove: boolean): void {
    const before = this.#look?.jam;
    const { jam } = look;
    this.#look = look;
    this.#buttons.show(jam, look.movable);
    if (jam.rocks.length !== before?.rocks.length) this.place(this.box);
    if (jam !== before) {
      this.#hop =
        before && isOneMove
          ? { from: jam.emptyRock, to: before.emptyRock, motion: new Motion(HOP_MS) }
          : undefined;
      this.#celebration = isOneMove && jam.isWon() ? new Motion(CELEBRATION_MS) : undefined;
    }
    this.repaint();
  }

  focus(): void {
    this.#buttons.focus();
  }

  override place(box: Box): void {
    super.place(box);
    const shape = this.#look?.isStrip ? 'strip' : uprightScreen.matches ? 'upright' : 'level';
    this.#layout =
      this.#look && !isEmpty(box) ? layOutRiver(this.#look.jam.rocks.length, box, shape) : undefined;
    if (this.#layout) this.#buttons.arrange(this.#layout, box);
  }

  paint(brush: Brush): void {
    const layout = this.#layout;
    if (!this.#look || !layout) return;
    const { jam, movable, hint } = this.#look;
    const progress = this.#celebration?.progress(brush.now) ?? 1;
    const cheer = (rock: number): number =>
      jam.isWon() ? cheerAt(progress, Math.abs(rock - jam.emptyRock), Math.max(jam.left, jam.right)) : 0;
    brush.fill(this.box, brush.theme.water);
    paintScenery(brush, layout);
    for (let rock = 1; rock <= jam.rocks.length; rock++) {
      // Hovering lights up every person alike, so that it gives no move away.
      const isHovered = rock === this.#hovered && rock !== jam.emptyRock && !jam.isWon();
      const hasOutline = movable.includes(rock);
      const strength = rock === hint ? 1 : isHovered ? 0.45 : 0.2;
      if (isHovered || hasOutline) paintSpotlight(brush, layout, rock, { strength, hasOutline });
      paintRock(brush, layout, rock, cheer(rock));
    }
    this.#paintPeople(brush, layout, jam, (rock) => 2 * cheer(rock) * (1 - cheer(rock)));
    paintConfetti(brush, this.box, progress);
    if (progress < 1 || (this.#hop?.motion.progress(brush.now) ?? 1) < 1) this.repaint();
  }

  #paintPeople(brush: Brush, layout: RiverLayout, jam: TrafficJam, bounce: (rock: number) => number): void {
    jam.rocks.forEach((occupant, index) => {
      if (occupant === '.' || index + 1 === this.#hop?.to) return;
      paintPerson(brush, layout, layout.rocks[index].centre, occupant === '>', bounce(index + 1));
    });
    if (!this.#hop) return;

    const { from, to, motion } = this.#hop;
    const [[startX, startY], [endX, endY]] = [from, to].map((rock) => layout.rocks[rock - 1].centre);
    const share = (motion.progress(brush.now) + easeOut(motion.progress(brush.now))) / 2;
    const here = [startX + (endX - startX) * share, startY + (endY - startY) * share] as const;
    const lift = (Math.abs(to - from) === 2 ? 1 : 0.2) * 4 * share * (1 - share);
    paintPerson(brush, layout, here, jam.rocks[to - 1] === '>', lift + bounce(to));
  }
}

const OCCUPANT_WORDS: Record<Occupant, string> = { '>': 'facing right', '<': 'facing left', '.': 'empty' };

interface RockActions {
  play(rock: number): void;
  hover(rock: number | undefined): void;
}

/** A button over each rock. Together they are one tab stop, and arrows move among them. */
class RockButtons {
  readonly element = element('div', { role: 'group', ariaLabel: 'River', className: 'river' });
  #buttons: HTMLButtonElement[] = [];
  readonly #focus = new FocusGroup(this.element);

  constructor(private readonly actions: RockActions) {}

  /** `movable` are the rocks to mark as such, which are none unless the aids are on. */
  show(jam: TrafficJam, movable: readonly number[]): void {
    if (this.#buttons.length !== jam.rocks.length) this.#build(jam.rocks.length);
    this.#buttons.forEach((button, index) => {
      setAttribute(button, 'aria-label', `Rock ${index + 1}: ${OCCUPANT_WORDS[jam.rocks[index]]}`);
      setAttribute(button, 'aria-description', movable.includes(index + 1) ? 'can move' : undefined);
    });
  }

  arrange({ rocks }: RiverLayout, river: Box): void {
    rocks.forEach(({ box: { x, y, width, height } }, index) => {
      Object.assign(this.#buttons[index].style, {
        left: `${x - river.x}px`,
        top: `${y - river.y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    });
  }

  focus(): void {
    this.#focus.focus();
  }

  #build(count: number): void {
    this.#buttons = times(count, (index) =>
      element('button', {
        onclick: () => this.actions.play(index + 1),
        onpointerenter: () => this.actions.hover(index + 1),
        onpointerleave: () => this.actions.hover(undefined),
      }),
    );
    this.element.replaceChildren(...this.#buttons);
    this.#focus.setMembers(this.#buttons);
  }
}
