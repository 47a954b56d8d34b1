import { CanvasRenderer, Container, Graphics, RenderContainer } from 'pixi.js';
import { LeanRenderer } from '../../src/shell/canvas/lean-renderer.ts';

/** Draws one of everything that the game may ask of Pixi, twice, as the second frame takes another path. */
async function draw(renderer) {
  await renderer.init({ skipExtensionImports: true, clearBeforeRender: false });
  renderer.resize(400, 300);
  const context = renderer.canvasContext.rootContext;
  const pen = new Graphics();
  const picture = new Container();
  picture.addChild(pen, new RenderContainer(() => context.clearRect(350, 250, 20, 20)));
  for (const scale of [1, 1.5]) {
    picture.scale.set(scale);
    pen.clear().rect(0, 0, 400, 300).fill(0xdedbd3);
    pen.roundRect(10, 10, 60, 40, 12).fill(0x0072b2).stroke({ width: 3, color: 0 });
    pen.circle(80, 40, 30).ellipse(150, 40, 30, 15).fill({ color: 0xe69f00, alpha: 0.5 });
    pen.poly([10, 90, 60, 90, 35, 130]).fill(0x009e73);
    pen.poly([80, 90, 100, 130, 120, 90], false).stroke({ width: 9, color: 0, cap: 'round', join: 'round' });
    pen.moveTo(200, 110).arc(170, 110, 30, 0, 4).stroke({ width: 5, color: 0xd55e00, alpha: 0.6 });
    pen.moveTo(10, 150).lineTo(60, 150).bezierCurveTo(160, 140, 120, 220, 20, 190).closePath().fill(0x7b5fc7);
    renderer.render(picture);
  }
  return renderer.canvas.toDataURL();
}

// Each build keeps only the renderer that it is asked for.
Object.assign(window, { Graphics, sample: () => draw(IS_LEAN ? new LeanRenderer() : new CanvasRenderer()) });
