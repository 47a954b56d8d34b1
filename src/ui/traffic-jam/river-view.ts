import type { TrafficJam } from '../../model/traffic-jam/traffic-jam.ts';
import { around, type Box, inset } from '../canvas/box.ts';
import type { Brush } from '../canvas/brush.ts';
import { easeOut, Motion } from '../canvas/motion.ts';
import type { Stage } from '../canvas/stage.ts';
import { Widget } from '../canvas/widget.ts';
import { block } from '../dom.ts';
import { layOutRiver } from './river-layout.ts';
import { footholdOf, paintBend, paintPerson, paintRock, paintSpotlight, paintWaves } from './river-paint.ts';
import { RockButtons } from './rock-buttons.ts';

const HOP_MS = 300;
const CHEER_MS = 1100;

export interface RiverScene {
  readonly jam: TrafficJam;
  readonly movable: readonly number[];
  readonly hint?: number;
}

/** The river: numbered rocks, and the people on them. */
export class RiverView extends Widget {
  readonly #buttons: RockButtons;
  #scene?: RiverScene;
  /** The rocks' boxes on the stage. */
  #boxes: readonly Box[] = [];
  #hovered?: number;
  #hop?: { readonly from: number; readonly to: number; readonly motion: Motion };
  #cheer?: Motion;

  constructor(stage: Stage, play: (rock: number) => void) {
    super(stage, block('river-room'));
    const hover = (rock: number | undefined): void => {
      this.#hovered = rock;
      this.repaint();
    };
    this.#buttons = new RockButtons({ play, hover });
    this.element.append(this.#buttons.element);
  }

  /** With `isOneMove`, the change from the last scene is animated. */
  show(scene: RiverScene, isOneMove: boolean): void {
    const before = this.#scene?.jam;
    const { jam } = scene;
    this.#scene = scene;
    this.#buttons.show(jam, scene.movable);
    if (jam.rocks.length !== before?.rocks.length) this.place(this.box);
    if (jam !== before) {
      this.#hop =
        before && isOneMove
          ? { from: jam.emptyRock, to: before.emptyRock, motion: new Motion(HOP_MS) }
          : undefined;
      this.#cheer = isOneMove && jam.isWon() ? new Motion(CHEER_MS) : undefined;
    }
    this.repaint();
  }

  focus(): void {
    this.#buttons.focus();
  }

  override place(box: Box): void {
    super.place(box);
    const layout = layOutRiver(this.#scene?.jam.rocks.length ?? 0, box.width, box.height);
    this.#buttons.arrange(layout);
    this.#boxes = layout.boxes.map((rock) => ({ ...rock, x: box.x + rock.x, y: box.y + rock.y }));
  }

  paint(brush: Brush): void {
    if (!this.#scene) return;
    const { jam, movable, hint } = this.#scene;
    if (jam.isWon()) brush.fill(this.box, brush.theme.success);
    brush.well(inset(this.box, jam.isWon() ? brush.line * 1.5 : 0), brush.theme.water);
    paintWaves(brush, this.box, around(this.#boxes));
    this.#boxes.forEach((box, index) => {
      const next = this.#boxes.at(index + 1);
      if (next && next.y > box.y) paintBend(brush, box, next);
    });
    this.#boxes.forEach((box, index) => {
      const rock = index + 1;
      // Hovering lights up every person alike, so that it gives no move away.
      const isHovered = rock === this.#hovered && rock !== jam.emptyRock && !jam.isWon();
      const isMarked = movable.includes(rock);
      if (isHovered || isMarked)
        paintSpotlight(brush, box, rock === hint ? 1 : isHovered ? 0.45 : 0.2, isMarked);
      paintRock(brush, footholdOf(box), rock);
    });
    this.#paintPeople(brush, jam);
    if ([this.#hop?.motion, this.#cheer].some((motion) => motion && motion.progress(brush.now) < 1))
      this.repaint();
  }

  #paintPeople(brush: Brush, jam: TrafficJam): void {
    const cheer = this.#cheer?.progress(brush.now) ?? 0;
    const bounce = (rock: number): number =>
      0.25 * Math.sin(Math.PI * Math.max(0, Math.min(1, 3 * cheer - (2 * rock) / jam.rocks.length)));
    jam.rocks.forEach((occupant, index) => {
      if (occupant === '.' || index + 1 === this.#hop?.to) return;
      paintPerson(brush, footholdOf(this.#boxes[index]), occupant === '>', bounce(index + 1));
    });
    if (!this.#hop) return;

    const { from, to, motion } = this.#hop;
    const [start, end] = [from, to].map((rock) => footholdOf(this.#boxes[rock - 1]));
    const share = (motion.progress(brush.now) + easeOut(motion.progress(brush.now))) / 2;
    const here = { ...end, x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
    const height = Math.abs(to - from) === 2 ? 0.7 : 0.12;
    paintPerson(brush, here, jam.rocks[to - 1] === '>', height * 4 * share * (1 - share) + bounce(to));
  }
}
