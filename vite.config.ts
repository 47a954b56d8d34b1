import { appendFileSync, readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const license = { fileName: 'THIRD-PARTY-LICENSES.md' };

/** Pixi's parts register themselves on import, used or not. The game's renderer names those that it needs. */
const onlyUsedPixi: Plugin = {
  name: 'only-used-pixi',
  transform: {
    filter: { id: /pixi\.js\/lib\/(index|.*\/init|environment-\w+\/\w+All)\.mjs/ },
    handler: () => ({ moduleSideEffects: false }),
  },
};

/** The service worker is bundled apart from the site, so Vite's list of licences misses its library. */
const workboxLicense: Plugin = {
  name: 'workbox-license',
  writeBundle({ dir }) {
    const text = readFileSync('node_modules/workbox-core/LICENSE', 'utf8');
    appendFileSync(`${dir}/${license.fileName}`, `\n## workbox (MIT)\n\n${text}`);
  },
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Gradual Insanity',
    short_name: 'Insanity',
    description: 'Rotate rows and columns to restore a pattern, or clear a traffic jam.',
    background_color: '#dedbd3',
    theme_color: '#1c3a8c',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  // Without skipWaiting a new version waits until the last page of the old one has closed.
  workbox: { clientsClaim: true, inlineWorkboxRuntime: true, navigateFallback: null },
});

const site: UserConfig = {
  base: './',
  publicDir: 'assets/icons',
  plugins: [onlyUsedPixi, workboxLicense, offline],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    license,
    modulePreload: { polyfill: false },
  },
};

const commandsAndLibrary: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/node',
    license,
    rolldownOptions: {
      input: ['src/index.ts', 'src/terminal/gradual-insanity.ts', 'src/terminal/traffic-jam.ts'],
      output: { chunkFileNames: 'shared-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandsAndLibrary : site));
