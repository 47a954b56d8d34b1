// Pixi wants `eval`, which the page's security policy forbids. This import makes it do without.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, type Container, Ticker } from 'pixi.js';
import { element } from '../../platform/dom.ts';
import type { Box } from './box.ts';

/** Pixi draws on an off-screen canvas. The visible one only ever gets a finished picture, in one copy. */
export class DoubleBuffer {
  readonly front = element('canvas', { ariaHidden: 'true' });
  readonly #frontContext = this.front.getContext('2d');

  private constructor(private readonly renderer: CanvasRenderer) {}

  static async create(): Promise<DoubleBuffer> {
    // A running ticker would ask for frames while nothing moves. `show` ticks it by hand.
    Ticker.system.autoStart = false;
    const renderer = new CanvasRenderer();
    // The extensions are for input and accessibility, which real elements see to here.
    await renderer.init({ skipExtensionImports: true, clearBeforeRender: false });
    return new DoubleBuffer(renderer);
  }

  /** A canvas that has lost its context comes back blank. */
  onRestored(listener: () => void): void {
    for (const canvas of [this.front, this.renderer.canvas])
      canvas.addEventListener('contextrestored', listener);
  }

  /** Matches the screen pixel for pixel. Returns true if that changed anything, which wipes the picture. */
  resize(size: Box, ratio: number): boolean {
    const { front, renderer } = this;
    const width = Math.max(1, Math.round(size.width * ratio));
    const height = Math.max(1, Math.round(size.height * ratio));
    if (width === front.width && height === front.height && ratio === renderer.resolution) return false;
    renderer.resize(width / ratio, height / ratio, ratio);
    front.width = width;
    front.height = height;
    front.style.width = `${width / ratio}px`;
    front.style.height = `${height / ratio}px`;
    return true;
  }

  /** Draws over what the off-screen canvas already holds. */
  render(container: Container): void {
    this.renderer.render(container);
  }

  /** Copies an area to the visible canvas. */
  show({ x, y, width, height }: Box): void {
    const inPixels = (length: number): number => Math.round(length * this.renderer.resolution);
    const area = [inPixels(x), inPixels(y), inPixels(width), inPixels(height)] as const;
    this.#frontContext?.drawImage(this.renderer.canvas, ...area, ...area);
    // This lets Pixi free what it has not drawn for a while.
    Ticker.system.update();
  }
}
