import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: 'bench/main.ts',
    outDir: '.bench',
    target: 'node20',
    // As in the real build, whose solver would otherwise be the quicker.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
