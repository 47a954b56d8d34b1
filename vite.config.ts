import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type Rolldown, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { preload } from './build/preload.ts';

const SITE_FOLDER = 'dist/site';
const license = { fileName: 'THIRD-PARTY-LICENSES.md' };

/** Vite would turn top-level `const` into `var`, which makes the solver's loops take half as long again. */
const keepConstants = { topLevelVar: false };

/** The service worker checks each file against this. */
function withHash<File extends { url: string }>(file: File): File {
  const hash = createHash('sha256')
    .update(readFileSync(`${SITE_FOLDER}/${file.url}`))
    .digest('base64');
  return { ...file, integrity: `sha256-${hash}` };
}

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src',
  filename: 'sw.ts',
  injectManifest: {
    rollupFormat: 'iife',
    // A file with a revision is fetched past the browser's own cache, which may hold a wrong reply.
    dontCacheBustURLsMatching: /^$/,
    globPatterns: ['**/*.{html,js,css,webmanifest}', 'icon*'],
    manifestTransforms: [(files) => ({ manifest: files.map(withHash) })],
  },
  includeManifestIcons: false,
  injectRegister: false,
  manifest: {
    name: 'Gradual Insanity',
    short_name: 'Insanity',
    description: 'Rotate rows and columns to restore a pattern, or clear a traffic jam.',
    background_color: '#ece8df',
    theme_color: '#1c3a8c',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

/** Most chats fetch the picture of a link's preview only from a whole address, which the publisher alone knows. */
const previewPicture: Plugin = {
  name: 'preview-picture',
  transformIndexHtml: (html) =>
    html.replace('preview.png', (file) =>
      process.env.SITE_URL ? `${process.env.SITE_URL.replace(/\/$/, '')}/${file}` : file,
    ),
};

/** The development server adds styles as `<style>` elements, which the page's security policy would refuse. */
const developmentStyles: Plugin = {
  name: 'development-styles',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace("default-src 'self';", (policy) => `${policy} style-src 'self' 'unsafe-inline';`),
};

/** The code that needs Pixi: the shell's, and the board's. It is fetched after the first board. */
const CANVAS = /src.shell.(canvas.(canvas|double-buffer|label|pool|widget)|widgets.\w+-widget)\.ts/;
const BOARD_WIDGETS = /src.rotation.board.view.(\w+-widget|dot-grid|dot-view|wanted-dots|slides)\.ts/;
/** The code that nearly every scene needs, and the same for the scenes with dots. */
const SHELL =
  /index.html|src.shell.(applet|canvas|widgets|input.focus-group|styles)|src.common.(challenge|comparison|series|view.(album-bar|challenge-parts|try-|words))/;
const BOARD =
  /src.rotation.(board.view.(?!frame-parts|goal-frame)|teach.view.teach-card|daily.view.(daily-buttons|album-place)|.*verdict)/;

/** What is needed together comes in few files, as each request delays a board. */
const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', test: (id) => SHELL.test(id) && !CANVAS.test(id) },
  // `entriesAware` keeps Pixi's optional extensions, which the game never loads, in files of their own.
  { name: 'pixi', test: /node_modules.pixi/, entriesAware: true },
  { name: 'canvas', test: CANVAS },
  { name: 'board', test: (id) => BOARD.test(id) && !BOARD_WIDGETS.test(id) },
  { name: 'board-widgets', test: BOARD_WIDGETS },
  // Otherwise Today would ask for the scene only once the riddle had been made.
  { name: 'riddles', test: /src.rotation.riddles.(level|view.riddle-applet)/ },
];

/** `entriesAware` adds a long list to a group's name, after a tilde. */
function chunkFileNames({ name }: Rolldown.PreRenderedChunk): string {
  return `assets/${name.split('~')[0]}-[hash].js`;
}

/**
 * V8's explicit compile hint, for the scripts that a first board runs nearly all of. Chrome then compiles them on
 * another thread while they arrive, and not function by function as they are called.
 */
function postBanner({ name }: Rolldown.RenderedChunk): string {
  return ['index', 'board', 'riddles', 'gradual-insanity'].includes(name)
    ? '//# allFunctionsCalledOnLoad'
    : '';
}

/** What each kind of address needs before it can show its board. */
const preloadScene = preload({
  '': ['rotation/patterns/view/gradual-insanity.tsx', 'rotation/patterns/level.ts'],
  '#riddle': ['rotation/riddles/view/riddle-applet.tsx', 'rotation/riddles/level.ts'],
  '#make': ['rotation/make/view/make-applet.tsx', 'rotation/make/level.ts'],
  '#learn': ['rotation/course/view/course-applet.tsx', 'rotation/course/level.ts'],
  '#race': ['rotation/race/view/race-applet.tsx', 'rotation/race/level.ts'],
  '#traffic-jam': ['traffic-jam/game/view/traffic-jam-applet.tsx', 'traffic-jam/game/level.ts'],
  '#junction': ['traffic-jam/junctions/view/junction-applet.tsx', 'traffic-jam/junctions/level.ts'],
});

const site: UserConfig = {
  base: './',
  publicDir: 'assets/icons',
  // The style sheets name their layouts with `@custom-media`, which browsers do not know yet.
  css: { transformer: 'lightningcss', lightningcss: { drafts: { customMedia: true } } },
  plugins: [preloadScene, previewPicture, developmentStyles, offline],
  worker: { format: 'es', rolldownOptions: { output: keepConstants } },
  build: {
    outDir: SITE_FOLDER,
    // The README and index.html promise these, and e2e/old-browsers.spec.ts checks what a target cannot.
    target: ['safari16', 'ios16', 'chrome111', 'firefox115'],
    license,
    // With either of these on, Vite puts a list of files at the top of a script, where the banner has to be.
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups }, chunkFileNames, postBanner } },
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
      output: { ...keepConstants, chunkFileNames: 'shared-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandsAndLibrary : site));
