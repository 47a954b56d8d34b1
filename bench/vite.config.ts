import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: 'bench/main.ts', outDir: '.bench', target: 'node20' },
});
