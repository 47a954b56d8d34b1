// What Pixi's Graphics and renderer bring with them, but flat shapes on a 2D canvas never run.
// To use one of these, take it off the list. Check the list again when Pixi's pinned version changes.

/** Whatever only these modules import goes with them. */
export const UNUSED_MODULES = [
  // Colours other than numbers
  'colord/index',
  'colord/plugins/names',
  // SVG
  'scene/graphics/shared/buildCommands/buildArcToSvg',
  'scene/graphics/shared/svg/parseSVGPath',
  'scene/graphics/shared/svg/SVGParser',
  // Textures and gradients
  'maths/matrix/groupD8',
  'rendering/renderers/canvas/utils/canvasUtils',
  'rendering/renderers/shared/texture/Texture',
  'rendering/renderers/shared/texture/TexturePool',
  'scene/graphics/shared/fill/FillGradient',
  'scene/graphics/shared/fill/FillPattern',
  'scene/graphics/shared/utils/generateTextureFillMatrix',
  // Triangles, batches and shaders for the GPU. On a canvas, only a stroke with an alignment needs them.
  'scene/graphics/shared/buildCommands/buildLine',
  'scene/graphics/shared/GraphicsContextSystem',
  'scene/graphics/shared/utils/buildContextBatches',
  // arcTo, quadraticCurveTo and roundShape
  'scene/graphics/shared/buildCommands/buildAdaptiveQuadratic',
  'scene/graphics/shared/buildCommands/buildArcTo',
  'scene/graphics/shared/path/roundShape',
  'rendering/renderers/shared/state/State',
  // Warnings to programmers, which `npm run dev` still gives
  'utils/logging/deprecation',
  // Masks, filters and blend modes
  'filters/FilterEffect',
  'rendering/mask/MaskEffectManager',
  'rendering/renderers/canvas/utils/mapCanvasBlendModesToPixi',
];

/** The little that Pixi asks of those modules in any case, by the name of the export. */
export const STAND_INS: Record<string, string> = {
  deprecation: '() => {}',
  v8_0_0: "''",
  State: `leftOut('State', { for2d: () => ({}) })`,
  extend: '() => {}',
  GraphicsContextSystem: `leftOut('GraphicsContextSystem', { defaultOptions: { bezierSmoothness: 0.5 } })`,
  mapCanvasBlendModesToPixi: `() => leftOut('blendMode')`,
  // To Pixi, a flat colour is a tint on the white texture.
  Texture: `leftOut('Texture', { WHITE: {} })`,
};
