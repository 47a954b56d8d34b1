import { Container, Graphics } from 'pixi.js';
import { BLACK, mix, WHITE } from '../../../drawing/colour.ts';
import { isArrow, type Place } from '../../../model/traffic-jam/junction.ts';
import { times } from '../../../platform/dom.ts';
import { inset } from '../../../shell/canvas/box.ts';
import { Label } from '../../../shell/canvas/label.ts';
import { type CanvasStyle, lineWidth } from '../../../shell/canvas/style.ts';
import type { Theme } from '../../../shell/canvas/theme.ts';
import { ARROW_LOOKS, ARROW_OUTLINE } from './arrows.ts';
import type { RiverLayout, RockPlace } from './layout.ts';

/** How a rock is singled out, by a panel behind it. */
export interface Spotlight {
  /** From 0 to 1. */
  readonly strength: number;
  readonly hasOutline: boolean;
}

/** The sign in a rock's top right corner, to which no arrow points. Its measures are shares of the rock's size. */
const SIGN = { offset: 0.3, radius: 0.175, scale: 0.5 };

/** One rock, with its number or the sign of who belongs on it. Its three layers are white, and get their colours as tints. */
export class RockView extends Container {
  readonly #spotlight = this.addChild(new Graphics());
  readonly #ripple = this.addChild(new Graphics());
  readonly #side = this.addChild(new Graphics());
  readonly #top = this.addChild(new Graphics());
  readonly #rim = this.addChild(new Graphics());
  readonly #number = this.addChild(new Label());
  readonly #sign = this.addChild(new Graphics());

  draw(layout: RiverLayout, style: CanvasStyle, place: RockPlace, spotlight: Spotlight | undefined): void {
    const { rockSize } = layout;
    const { theme, rem } = style;
    const { rock, box, centre, number } = place;
    const drawLayer = (layer: Graphics, radius: number, drop: number): void => {
      layer.clear().poly(outlineOf(layout, radius)).fill(WHITE);
      layer.position.set(centre[0], centre[1] + rockSize * drop);
    };
    drawLayer(this.#ripple, 0.48, 0.025);
    drawLayer(this.#side, 0.425, 0.035);
    drawLayer(this.#top, 0.415, -0.01);
    const textSize = Math.max(12, rockSize * 0.24, Math.min(rockSize * 0.34, rem * 1.3));
    if (number) {
      this.#number.write({ text: String(rock), size: textSize, colour: theme.text }, style);
      this.#number.position.set(...number);
    }

    const panel = this.#spotlight.clear();
    if (!spotlight) return;
    const { strength, hasOutline } = spotlight;
    const { x, y, width, height } = inset(box, lineWidth(style) / 2);
    panel.roundRect(x, y, width, height, rockSize * 0.16).fill(mix(theme.water, theme.well, strength));
    if (hasOutline)
      panel.stroke({ width: Math.max(1.5, rockSize * 0.02 * (1 + 2 * strength)), color: theme.accent });
  }

  /** A small sign shows the arrow that belongs here. Once that has come, the rock gets a rim of its colour instead. */
  drawWanted(layout: RiverLayout, theme: Theme, wanted: Place, occupant: Place): void {
    const { rockSize } = layout;
    const { x, y } = this.#top;
    this.#rim.clear().position.set(x, y);
    this.#sign.clear().position.set(x + rockSize * SIGN.offset, y - rockSize * SIGN.offset);
    if (!isArrow(wanted)) return;
    const { angle, colour } = ARROW_LOOKS[wanted];
    const color = theme[colour];
    if (occupant === wanted) {
      this.#rim.poly(outlineOf(layout, 0.4), true).stroke({ width: rockSize * 0.04, color });
      return;
    }
    this.#sign.angle = angle;
    this.#sign
      .circle(0, 0, rockSize * SIGN.radius)
      .fill(theme.well)
      .stroke({ width: rockSize * 0.02, color })
      .poly(ARROW_OUTLINE.map((length) => length * rockSize * SIGN.scale))
      .fill(color);
  }

  /** `gold` runs from 0 to 1 as a win is celebrated. */
  colour(theme: Theme, gold: number): void {
    const stone = mix(mix(theme.rock, theme.well, 0.55), mix(theme.gold, theme.well, 0.68), gold);
    this.#ripple.tint = mix(theme.ripple, theme.gold, gold);
    this.#side.tint = mix(mix(stone, BLACK, 0.32), theme.gold, gold * 0.6);
    this.#top.tint = stone;
  }
}

/** A lumpy oval round the origin, as x, y pairs. The radius is a share of the rock's size. */
function outlineOf({ rockSize, rockBreadth }: RiverLayout, radius: number): number[] {
  return times(36, (step) => {
    const angle = (step * Math.PI) / 18;
    const lump = 1 + 0.03 * Math.sin(3 * angle + 2) + 0.018 * Math.sin(5 * angle);
    const reach = rockSize * radius * lump;
    return [(reach + (rockBreadth - rockSize) / 2) * Math.cos(angle), reach * 0.94 * Math.sin(angle)];
  }).flat();
}
