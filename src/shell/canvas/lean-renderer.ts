import {
  AbstractRenderer,
  CanvasContextSystem,
  CanvasGraphicsAdaptor,
  CanvasGraphicsPipe,
  type CanvasOptions,
  type CanvasPipes,
  CustomRenderPipe,
  RendererType,
  RenderGroupSystem,
} from 'pixi.js';

// Pixi's scene graph and its drawing of Graphics call on other parts, which bring textures and shaders with
// them. These small classes do the little that one opaque canvas of flat shapes needs of those parts.

class View {
  readonly canvas = document.createElement('canvas');
  readonly resolution = 1;
}

class OpaqueBackground {
  readonly alpha = 1;
}

/** Hands the transform and the tint of the picture as a whole to its shapes. */
class GlobalUniforms {
  globalUniformData?: object;

  start(data: object): void {
    this.globalUniformData = data;
  }
}

/** A 2D canvas leaves nothing on the GPU to collect. */
class NoGarbage {
  addResourceHash(): void {}
}

/** The game has no sprites to batch, no blend modes to stack and no masks. */
class IdlePipe {
  buildStart(): void {}
  pushBlendMode(): void {}
  popBlendMode(): void {}
  break(): void {}
  buildEnd(): void {}
  upload(): void {}
}

/** Pixi's types for these lists do not admit its own parts, hence the cast. */
function named<Part>(
  parts: Record<string, new (...args: never[]) => object>,
): { name: string; value: Part }[] {
  return Object.entries(parts).map(([name, value]) => ({ name, value: value as Part }));
}

/**
 * Pixi's canvas renderer, assembled from just the parts that Graphics needs. It never clears its canvas.
 * It is smaller and starts sooner than `CanvasRenderer`, and has no ticker to ask for frames at rest.
 */
export class LeanRenderer extends AbstractRenderer<CanvasPipes, CanvasOptions> {
  declare readonly canvasContext: CanvasContextSystem;

  constructor() {
    super({
      name: 'canvas',
      type: RendererType.CANVAS,
      systems: named({
        view: View,
        background: OpaqueBackground,
        globalUniforms: GlobalUniforms,
        gc: NoGarbage,
        renderGroup: RenderGroupSystem,
        canvasContext: CanvasContextSystem,
      }),
      renderPipes: named({
        batch: IdlePipe,
        blendMode: IdlePipe,
        colorMask: IdlePipe,
        customRender: CustomRenderPipe,
        graphics: CanvasGraphicsPipe,
      }),
      renderPipeAdaptors: named({ graphics: CanvasGraphicsAdaptor }),
    });
  }

  override resize(width: number, height: number): void {
    Object.assign(this.canvas, { width, height });
  }

  /** Only Pixi's shaders need `eval`, which the page forbids. */
  override _unsafeEvalCheck(): void {}
}
