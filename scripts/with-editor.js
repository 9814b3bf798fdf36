import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from './find-chromium.js';

/** Serves the built editor, and gives `use` a function that opens it in a new page. */
export async function withEditor(use) {
  const server = await preview({ logLevel: 'error', preview: { port: 0 } });
  const browser = await chromium.launch(launchOptions());
  const open = async ({ probes = () => undefined, ...options } = {}) => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
    await page.addInitScript(probes);
    await page.goto(server.resolvedUrls.local[0]);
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
