import {
  AbstractRenderer,
  BackgroundSystem,
  BlendModePipe,
  CanvasColorMaskPipe,
  CanvasContextSystem,
  CanvasGraphicsAdaptor,
  CanvasGraphicsPipe,
  type CanvasOptions,
  type CanvasPipes,
  CanvasRenderTargetSystem,
  CustomRenderPipe,
  GCSystem,
  GlobalUniformSystem,
  RendererType,
  RenderGroupSystem,
  ViewSystem,
} from 'pixi.js';

/** Only sprites are batched, and the game has none. Pixi's own batcher starts WebGL to compile a shader. */
class NothingToBatch {
  buildStart(): void {}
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
 * Pixi's canvas renderer, assembled from just the parts that Graphics needs.
 * It is smaller and starts sooner than `CanvasRenderer`, and has no ticker to ask for frames at rest.
 */
export class LeanRenderer extends AbstractRenderer<CanvasPipes, CanvasOptions> {
  declare readonly canvasContext: CanvasContextSystem;

  constructor() {
    super({
      name: 'canvas',
      type: RendererType.CANVAS,
      systems: named({
        background: BackgroundSystem,
        gc: GCSystem,
        view: ViewSystem,
        globalUniforms: GlobalUniformSystem,
        renderGroup: RenderGroupSystem,
        canvasContext: CanvasContextSystem,
        renderTarget: CanvasRenderTargetSystem,
      }),
      renderPipes: named({
        batch: NothingToBatch,
        blendMode: BlendModePipe,
        colorMask: CanvasColorMaskPipe,
        customRender: CustomRenderPipe,
        graphics: CanvasGraphicsPipe,
      }),
      renderPipeAdaptors: named({ graphics: CanvasGraphicsAdaptor }),
    });
  }

  /** Only Pixi's shaders need `eval`, which the page forbids. */
  override _unsafeEvalCheck(): void {}
}
