import { expect, test } from '@playwright/test';
import { inBrowsers, pageScript, runInPage } from '../backends/cases.ts';
import { runSideBySide } from '../backends/side-by-side.js';

test('in Chromium both back ends give the bits that Node does', async ({ page }) => {
  test.setTimeout(400_000);
  await page.addScriptTag({ content: await pageScript() });
  for (const one of inBrowsers())
    expect(await runInPage(page, one), one.name).toEqual({ digest: runSideBySide(one).digest });
});
