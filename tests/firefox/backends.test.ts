import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { inBrowsers, pageScript, runInPage } from '../backends/cases.ts';
import { runSideBySide } from '../backends/side-by-side.js';
import { findFirefox } from './find-firefox.ts';

const executablePath = findFirefox();

test.skipIf(!executablePath)(
  'in Firefox both back ends give the bits that Node does',
  { timeout: 600_000 },
  async () => {
    const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: await pageScript() });
    for (const one of inBrowsers())
      expect(await runInPage(page, one), one.name).toEqual({ digest: runSideBySide(one).digest });
  },
);
