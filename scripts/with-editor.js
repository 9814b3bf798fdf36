import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from './find-chromium.js';

/** @import { BrowserContextOptions, Page } from '@playwright/test' */
/** @typedef {(options?: BrowserContextOptions & { probes?: () => void }) => Promise<Page>} Opener */

/**
 * Serves the built editor, and gives `use` a function that opens it in a new page.
 * @param {(open: Opener) => Promise<unknown>} use
 */
export async function withEditor(use) {
  const server = await preview({ logLevel: 'error', preview: { port: 0 } });
  const browser = await chromium.launch(launchOptions());
  /** @type {Opener} */
  const open = async ({ probes = () => undefined, ...options } = {}) => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
    await page.addInitScript(probes);
    await page.goto(server.resolvedUrls?.local[0] ?? '');
    await page.getByText('Reached in').waitFor();
    return page;
  };
  try {
    await use(open);
  } finally {
    await browser.close();
    await server.close();
  }
}
