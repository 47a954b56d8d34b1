import type { Container, ICanvasRenderingContext2D } from 'pixi.js';
import { element } from '../../platform/dom.ts';
import type { Box } from './box.ts';
import { LeanRenderer } from './lean-renderer.ts';

/** Pixi draws on an off-screen canvas. The visible one only ever gets a finished picture, in one copy. */
export class DoubleBuffer {
  readonly front = element('canvas', { ariaHidden: 'true' });
  readonly #frontContext = this.front.getContext('2d');
  #ratio = 0;

  private constructor(private readonly renderer: LeanRenderer) {}

  static async create(): Promise<DoubleBuffer> {
    const renderer = new LeanRenderer();
    await renderer.init({ skipExtensionImports: true });
    return new DoubleBuffer(renderer);
  }

  get backContext(): ICanvasRenderingContext2D {
    return this.renderer.canvasContext.rootContext;
  }

  /** A canvas that lost its context comes back blank. */
  onRestored(listener: () => void): void {
    for (const canvas of [this.front, this.renderer.canvas])
      canvas.addEventListener('contextrestored', listener);
  }

  /** Matches the screen pixel for pixel. Tells whether that changed anything, which wipes the picture. */
  fit({ width, height }: Box, ratio: number): boolean {
    const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * ratio)));
    if (across === this.front.width && down === this.front.height && ratio === this.#ratio) return false;
    this.#ratio = ratio;
    this.renderer.resize(across, down);
    Object.assign(this.front, { width: across, height: down });
    Object.assign(this.front.style, { width: `${across / ratio}px`, height: `${down / ratio}px` });
    return true;
  }

  /** Draws over the off-screen picture, inside `clip` only. */
  draw(picture: Container, clip: Box): void {
    const context = this.backContext;
    context.save();
    context.beginPath();
    context.rect(...this.#inPixels(clip));
    context.clip();
    this.renderer.render(picture);
    context.restore();
  }

  show(area: Box): void {
    const pixels = this.#inPixels(area);
    this.#frontContext?.drawImage(this.renderer.canvas, ...pixels, ...pixels);
  }

  #inPixels({ x, y, width, height }: Box): [number, number, number, number] {
    const scale = (length: number): number => Math.round(length * this.#ratio);
    return [scale(x), scale(y), scale(width), scale(height)];
  }
}
