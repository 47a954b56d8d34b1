import { type ESTree, type Plugin, Visitor } from 'vite';
import { STAND_INS, UNUSED_MODULES } from './unused-pixi.ts';

const LEFT_OUT = 'virtual:left-out';
const IMPORT_LEFT_OUT = `import { leftOut } from '${LEFT_OUT}';`;
/** Pixi's parts register themselves on import, used or not. The game's renderer names those that it needs. */
const SELF_REGISTERING = /^(index|.*\/init|environment-\w+\/\w+All)$/;

/**
 * Leaves what unused-pixi.ts lists out of the site, with something that throws in its place.
 * The build fails if a name on that list matches nothing. `npm run dev` has the whole of Pixi.
 */
export function leanPixi(): Plugin {
  const unmatched = new Set(UNUSED_MODULES);
  return {
    name: 'lean-pixi',
    apply: 'build',
    resolveId: { filter: { id: new RegExp(LEFT_OUT) }, handler: (id) => id },
    load: { filter: { id: new RegExp(LEFT_OUT) }, handler: () => `export ${leftOut}` },
    transform: {
      filter: { id: /node_modules\/(pixi\.js|colord)\/.*\.mjs$/ },
      handler(source, id) {
        const path = id.replace(/.*node_modules\/(pixi\.js\/lib\/)?|\.mjs$/g, '');
        if (SELF_REGISTERING.test(path)) return { moduleSideEffects: false };
        unmatched.delete(path);
        if (UNUSED_MODULES.includes(path)) return { code: onlyExports(this.parse(source)), map: null };
      },
    },
    generateBundle() {
      if (unmatched.size > 0)
        this.error(`Pixi has no ${[...unmatched].join(', ')}. See build/unused-pixi.ts.`);
    },
  };
}

/** Runs in the page. Any use of its result throws, apart from `members` and `instanceof`. */
function leftOut(name: string, members: object = {}): unknown {
  const fail = (): never => {
    throw new Error(`Pixi's ${name} is left out of the build. See build/unused-pixi.ts.`);
  };
  const known: Record<PropertyKey, unknown> = { [Symbol.hasInstance]: () => false, ...members };
  return new Proxy(class {}, { apply: fail, construct: fail, get: (_, key) => known[key] ?? fail() });
}

/** A module with the same exported names and nothing behind them. */
function onlyExports(module: ESTree.Program): string {
  const names: string[] = [];
  new Visitor({ ExportSpecifier: ({ exported }) => names.push(nameOf(exported)) }).visit(module);
  const lines = names.map((name) => {
    const value = STAND_INS[name] ?? `/* @__PURE__ */ leftOut('${name}')`;
    return `const _${name} = ${value}; export { _${name} as ${name} };`;
  });
  return [IMPORT_LEFT_OUT, ...lines].join('\n');
}

function nameOf(node: ESTree.Node): string {
  return node.type === 'Identifier' ? node.name : '';
}
