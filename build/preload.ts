import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';

/** A wrong guess costs only time, as the game imports what it needs in any case. */
const SCRIPT = `for (const href of JSON.parse(document.currentScript.dataset.files).findLast(([hash]) => location.hash.replace(/start-.*?&/, '').startsWith(hash))[1]) {
  document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', crossOrigin: '', href }));
}`;

/**
 * Has the page ask for the modules that the entry will import dynamically while the entry is still arriving,
 * which saves a round trip. `modulesByHash` lists them by how the address starts. A tiny script in the page takes
 * the last entry that fits.
 */
export function preload(modulesByHash: Record<string, string[]>): Plugin {
  return {
    name: 'preload',
    apply: 'build',
    enforce: 'post',
    generateBundle(_, bundle) {
      const page = bundle['index.html'] as Rolldown.OutputAsset;
      const html = String(page.source);
      const missing = (paths: string[]): string[] =>
        filesFor(paths, bundle).filter((file) => !html.includes(file));

      const files = Object.entries(modulesByHash).map(([hash, paths]) => [hash, missing(paths)]);
      const tag = `<script data-files='${JSON.stringify(files)}'>${SCRIPT}</script>`;
      // A script after the style sheet would wait for it.
      page.source = allowing(
        SCRIPT,
        html.replace('<link rel="stylesheet"', (sheet) => `${tag}\n    ${sheet}`),
      );
    },
  };
}

/** The page, with one inline script admitted to its security policy. */
function allowing(script: string, html: string): string {
  const hash = createHash('sha256').update(script).digest('base64');
  return html.replace("default-src 'self';", (policy) => `${policy} script-src 'self' 'sha256-${hash}';`);
}

/** The chunks that hold those modules, with all that they import. */
function filesFor(paths: string[], bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const files = new Set(
    paths.map((path) => {
      const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/${path}`)));
      if (!chunk) throw new Error(`${path} cannot be preloaded, as the site does not import it.`);
      return chunk.fileName;
    }),
  );
  for (const name of files) {
    const file = bundle[name];
    if (file.type === 'chunk') for (const imported of file.imports) files.add(imported);
  }
  return [...files];
}
