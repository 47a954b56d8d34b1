import './river.css';
import { type Container, Graphics } from 'pixi.js';
import { type Arrow, isArrow, type Junction } from '../../../model/traffic-jam/junction.ts';
import { block } from '../../../platform/dom.ts';
import { type Box, isEmpty } from '../../../shell/canvas/box.ts';
import { Pool } from '../../../shell/canvas/pool.ts';
import { drawBox } from '../../../shell/canvas/shapes.ts';
import type { Stage } from '../../../shell/canvas/stage.ts';
import type { CanvasStyle } from '../../../shell/canvas/style.ts';
import { Tween } from '../../../shell/canvas/tween.ts';
import { type Tick, Widget } from '../../../shell/canvas/widget.ts';
import { PLACE_WORDS } from '../words.ts';
import { layOutJunction, layOutRiver, type RiverLayout, type RockPlace } from './layout.ts';
import { cheer, type HopAnimation, hopAt, hopBetween } from './motion.ts';
import { PersonView } from './person-view.ts';
import { RockButtons } from './rock-buttons.ts';
import { RockView, type Spotlight } from './rock-view.ts';
import { drawScenery } from './scenery.ts';

const CELEBRATION_MS = 1700;

interface RiverState {
  /** What a screen reader calls all the rocks together. */
  readonly name: string;
  readonly board: Junction;
  readonly isWon: boolean;
  /** If it is given, each rock shows who belongs on it. */
  readonly goal?: Junction;
  /** The rocks that are marked, as their arrows can move. */
  readonly movable?: readonly number[];
  readonly hint?: number;
}

/** The water with its rocks, and the people on them. It shows the river between its banks, or a junction. */
export class RiverView extends Widget {
  readonly #buttons: RockButtons;
  readonly #scenery = this.container.addChild(new Graphics());
  readonly #rockPool = this.container.addChild(new Pool(() => new RockView()));
  readonly #personPool = this.container.addChild(new Pool(() => new PersonView()));
  #rocks = new Map<RockPlace, RockView>();
  /** The person on each rock that has one. */
  #people = new Map<RockPlace, PersonView>();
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
    const before = this.#state?.board;
    const { board, isWon } = state;
    this.#state = state;
    if (board.footprint !== before?.footprint) {
      this.#buttons.build(board);
      // A button that is removed under the pointer never reports that the pointer has left.
      this.#hovered = undefined;
      this.place(this.box);
    }
    this.#buttons.show(state.name, board, (rock) => describeRock(rock, state));
    if (board !== before) {
      this.#hop = before && isOneMove ? hopBetween(before, board) : undefined;
      this.#celebration = isOneMove && isWon ? new Tween(CELEBRATION_MS) : undefined;
    }
    this.redraw();
  }

  focus(): void {
    this.#buttons.focus();
  }

  override place(box: Box): void {
    super.place(box);
    if (!this.#state || isEmpty(box)) return;
    const { board } = this.#state;
    this.#layout = board.isRiver ? layOutRiver(board.columns, box) : layOutJunction(board, box);
    this.#buttons.arrange(this.#layout);
  }

  protected draw(style: CanvasStyle): void {
    const layout = this.#layout;
    if (!this.#state || !layout) return;
    const { board, goal } = this.#state;
    drawBox(this.#scenery.clear(), this.bounds, style.theme.water);
    drawScenery(this.#scenery, layout, style);

    this.#rocks = viewsFor(layout.rocks, this.#rockPool);
    for (const [place, view] of this.#rocks) {
      const wanted = goal?.cells[place.rock - 1];
      view.draw(layout, style, place, this.#spotlightOn(place.rock, this.#state));
      if (wanted) view.drawWanted(layout, style.theme, wanted, board.cells[place.rock - 1]);
    }

    // The one who hops comes last, and so is drawn over the others.
    const occupied = layout.rocks
      .filter(({ rock }) => isArrow(board.cells[rock - 1]))
      .sort((a, b) => Number(a.rock === this.#hop?.to) - Number(b.rock === this.#hop?.to));
    this.#people = viewsFor(occupied, this.#personPool);
    for (const [{ rock }, view] of this.#people)
      view.draw(layout, style.theme, board.cells[rock - 1] as Arrow);
  }

  protected override animate({ now, style }: Tick): void {
    const layout = this.#layout;
    if (!this.#state || !layout) return;
    const { board, isWon } = this.#state;
    const progress = this.#celebration?.progress(now) ?? 1;
    const cheerAt = isWon ? cheer(board, layout, progress) : () => 0;
    for (const [{ rock }, view] of this.#rocks) view.colour(style.theme, cheerAt(rock));
    for (const [{ rock, centre }, view] of this.#people) {
      const bounce = 2 * cheerAt(rock) * (1 - cheerAt(rock));
      const { point, lift } =
        rock === this.#hop?.to ? hopAt(this.#hop, layout, now) : { point: centre, lift: 0 };
      view.standAt(layout, point, lift + bounce);
    }
    if (progress < 1 || (this.#hop?.tween.progress(now) ?? 1) < 1) this.repaint();
  }

  #spotlightOn(rock: number, { board, isWon, movable, hint }: RiverState): Spotlight | undefined {
    if (rock === hint) return { strength: 1, hasOutline: true };
    // Hovering lights up every person alike, so that it gives no move away.
    const isHovered = rock === this.#hovered && isArrow(board.cells[rock - 1]) && !isWon;
    const hasOutline = movable?.includes(rock) ?? false;
    return isHovered || hasOutline ? { strength: isHovered ? 0.45 : 0.2, hasOutline } : undefined;
  }
}

function viewsFor<View extends Container>(
  places: readonly RockPlace[],
  pool: Pool<View>,
): Map<RockPlace, View> {
  return new Map(pool.take(places.length).map((view, index) => [places[index], view]));
}

/** What a screen reader is told of a rock, after its name. */
function describeRock(rock: number, { board, goal, movable }: RiverState): string | undefined {
  if (!goal) return movable?.includes(rock) ? 'can move' : undefined;
  const wanted = goal.cells[rock - 1];
  return wanted === board.cells[rock - 1] ? 'in place' : `should be ${PLACE_WORDS[wanted]}`;
}
