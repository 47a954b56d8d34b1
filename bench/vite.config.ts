import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: 'bench/main.ts',
    outDir: '.bench',
    // The last release is built there too, and is kept for the next run.
    emptyOutDir: false,
    target: 'node20',
    // As in the real build, whose solver would otherwise be the quicker.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
