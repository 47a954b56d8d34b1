import type { Plugin, Rolldown } from 'vite';

/** Has index.html fetch a module that is imported dynamically, and its imports, along with the entry. */
export function preload(path: string): Plugin {
  return {
    name: 'preload',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter(
        (file): file is Rolldown.OutputChunk => file.type === 'chunk',
      );
      const wanted = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/${path}`)));
      if (!wanted) throw new Error(`Cannot preload ${path}, as the site does not import it.`);
      const files = new Set([wanted.fileName]);
      for (const file of files)
        for (const name of chunks.find(({ fileName }) => fileName === file)?.imports ?? []) files.add(name);
      return [...files]
        .filter((file) => !html.includes(file))
        .map((file) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
          injectTo: 'head',
        }));
    },
  };
}
