import './river.css';
import { Graphics } from 'pixi.js';
import type { TrafficJam } from '../../../model/traffic-jam/traffic-jam.ts';
import { block } from '../../../platform/dom.ts';
import { type Box, isEmpty } from '../../../shell/canvas/box.ts';
import { Pool } from '../../../shell/canvas/pool.ts';
import { drawBox } from '../../../shell/canvas/shapes.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { easeOut, Tween } from '../../../shell/canvas/tween.ts';
import { type Tick, Widget } from '../../../shell/canvas/widget.ts';
import { layOutRiver, type Point, type RiverLayout } from './layout.ts';
import { PersonView } from './person-view.ts';
import { RockButtons } from './rock-buttons.ts';
import { RockView, type Spotlight } from './rock-view.ts';
import { drawScenery } from './scenery.ts';

const HOP_MS = 300;
const CELEBRATION_MS = 1700;

interface RiverState {
  readonly jam: TrafficJam;
  readonly movable: readonly number[];
  readonly hint?: number;
}

/** A person's step or jump from one rock to another. */
interface HopAnimation {
  readonly from: number;
  readonly to: number;
  readonly tween: Tween;
}

/** The river between its banks: numbered rocks, and the people on them. */
export class RiverView extends Widget {
  readonly #buttons: RockButtons;
  readonly #scenery = this.container.addChild(new Graphics());
  readonly #rockPool = this.container.addChild(new Pool(() => new RockView()));
  readonly #personPool = this.container.addChild(new Pool(() => new PersonView()));
  #rocks: RockView[] = [];
  /** The person on each rock that has one, by the rock's number. */
  #people = new Map<number, PersonView>();
  #state?: RiverState;
  #layout?: RiverLayout;
  #hovered?: number;
  #hop?: HopAnimation;
  #celebration?: Tween;

  constructor(stage: Stage, play: (rock: number) => void) {
    super(stage, block('river-room'));
    const hover = (rock: number | undefined): void => {
      this.#hovered = rock;
      this.redraw();
    };
    this.#buttons = new RockButtons({ play, hover });
    this.element.append(this.#buttons.element);
  }

  /** With `isOneMove`, the change from the last state is animated. */
  show(state: RiverState, isOneMove: boolean): void {
    const before = this.#state?.jam;
    const { jam } = state;
    this.#state = state;
    this.#buttons.show(jam, state.movable);
    if (jam.rocks.length !== before?.rocks.length) this.place(this.box);
    if (jam !== before) {
      this.#hop =
        before && isOneMove
          ? { from: jam.emptyRock, to: before.emptyRock, tween: new Tween(HOP_MS) }
          : undefined;
      this.#celebration = isOneMove && jam.isWon() ? new Tween(CELEBRATION_MS) : undefined;
    }
    this.redraw();
  }

  focus(): void {
    this.#buttons.focus();
  }

  override place(box: Box): void {
    super.place(box);
    if (!this.#state || isEmpty(box)) return;
    this.#layout = layOutRiver(this.#state.jam.rocks.length, box);
    this.#buttons.arrange(this.#layout);
  }

  protected draw(style: CanvasStyle): void {
    const layout = this.#layout;
    if (!this.#state || !layout) return;
    const { jam } = this.#state;
    drawBox(this.#scenery.clear(), this.bounds, style.theme.water);
    drawScenery(this.#scenery, layout, style);

    this.#rocks = this.#rockPool.take(jam.rocks.length);
    for (const [index, view] of this.#rocks.entries())
      view.draw(layout, style, index + 1, this.#spotlightOn(index + 1, this.#state));

    // The one who hops comes last, and so is drawn over the others.
    const occupied = jam.rocks
      .map((_, index) => index + 1)
      .filter((rock) => rock !== jam.emptyRock)
      .sort((a, b) => Number(a === this.#hop?.to) - Number(b === this.#hop?.to));
    this.#people = new Map(
      this.#personPool.take(occupied.length).map((view, index) => [occupied[index], view]),
    );
    for (const [rock, view] of this.#people) view.draw(layout, style.theme, jam.rocks[rock - 1] === '>');
  }

  protected override animate({ now, style }: Tick): void {
    const layout = this.#layout;
    if (!this.#state || !layout) return;
    const { jam } = this.#state;
    const progress = this.#celebration?.progress(now) ?? 1;
    for (const [index, view] of this.#rocks.entries())
      view.colour(style.theme, cheerAt(index + 1, jam, progress));
    for (const [rock, view] of this.#people) {
      const cheer = cheerAt(rock, jam, progress);
      const bounce = 2 * cheer * (1 - cheer);
      const { point, lift } =
        rock === this.#hop?.to
          ? hopAt(this.#hop, layout, now)
          : { point: layout.rocks[rock - 1].centre, lift: 0 };
      view.standAt(layout, point, lift + bounce);
    }
    if (progress < 1 || (this.#hop?.tween.progress(now) ?? 1) < 1) this.repaint();
  }

  #spotlightOn(rock: number, { jam, movable, hint }: RiverState): Spotlight | undefined {
    // Hovering lights up every person alike, so that it gives no move away.
    const isHovered = rock === this.#hovered && rock !== jam.emptyRock && !jam.isWon();
    const hasOutline = movable.includes(rock);
    if (!isHovered && !hasOutline) return undefined;
    if (rock === hint) return { strength: 1, hasOutline };
    return { strength: isHovered ? 0.45 : 0.2, hasOutline };
  }
}

/** Where a hopping person is, and how high. */
function hopAt(
  { from, to, tween }: HopAnimation,
  { rocks }: RiverLayout,
  now: number,
): { point: Point; lift: number } {
  const [startX, startY] = rocks[from - 1].centre;
  const [endX, endY] = rocks[to - 1].centre;
  const progress = tween.progress(now);
  const share = (progress + easeOut(progress)) / 2;
  const height = Math.abs(to - from) === 2 ? 1 : 0.2;
  return {
    point: [startX + (endX - startX) * share, startY + (endY - startY) * share],
    lift: height * 4 * share * (1 - share),
  };
}

/** After a win, a cheer spreads from the empty rock to both banks. Returns how far it has come at one rock, from 0 to 1. */
function cheerAt(rock: number, jam: TrafficJam, progress: number): number {
  if (!jam.isWon()) return 0;
  const distance = Math.abs(rock - jam.emptyRock) / Math.max(jam.left, jam.right);
  return Math.max(0, Math.min(1, 4 * progress - 0.5 - 2 * distance));
}
