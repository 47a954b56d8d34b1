import type { Plugin } from 'vite';

/** Has Chrome compile those chunks while they arrive, instead of function by function while they run. */
export function compileEarly(names: readonly string[]): Plugin {
  return {
    name: 'compile-early',
    generateBundle: {
      // The hint counts only on the first line, where Vite would put code above a banner.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && names.includes(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
