// The least that a page can do to show the first board's dots with Pixi: the game's start-up is measured against it.
import { CanvasRenderer, Graphics, Ticker } from 'pixi.js';

async function draw(): Promise<void> {
  Ticker.system.autoStart = false;
  const renderer = new CanvasRenderer();
  await renderer.init({
    skipExtensionImports: true,
    width: innerWidth,
    height: innerHeight,
    background: 0xdedbd3,
  });
  const dots = new Graphics();
  for (const left of [100, 600]) {
    for (let cell = 0; cell < 9; cell++) {
      const isCorner = cell % 2 === 0 && cell !== 4;
      dots
        .circle(left + (cell % 3) * 110, 300 + Math.floor(cell / 3) * 110, 48)
        .fill(isCorner ? 0x0072b2 : 0xe69f00);
    }
  }
  renderer.render(dots);
  document.body.append(renderer.canvas);
}

void draw();
