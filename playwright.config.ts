import { defineConfig } from '@playwright/test';
import { findChrome } from './scripts/browsers.js';

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'test-results/browser',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: [['list'], ['json', { outputFile: 'test-results/browser.json' }]],
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChrome() },
  },
});
