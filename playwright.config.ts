import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-chromium.js';

const STORY = 'story.spec.ts';

export default defineConfig({
  testDir: 'tests/browser',
  projects: [
    { name: 'quick', testMatch: STORY },
    { name: 'slow', testIgnore: STORY },
  ],
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // With reduced motion the preview opens paused, which saves most of the tests' time. Those about motion turn it on.
  use: {
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: launchOptions(),
  },
});
