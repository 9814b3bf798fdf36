import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../scripts/find-chromium.js';

export function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  return { 'median ms': at(0.5), '95th percentile ms': at(0.95), 'worst ms': at(1) };
}

/** Serves the built editor, and gives `measure` a function that opens it in a new page. */
export async function withEditor(measure) {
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
    await measure(open);
  } finally {
    await browser.close();
    await server.close();
  }
}
