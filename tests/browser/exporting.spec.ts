import { readdirSync, readFileSync } from 'node:fs';
import { exportCode, WHOLE } from '../../dist/library/export/export-brain.js';
import { createSimulation, parseProject } from '../../dist/library/index.js';
import { axeOn, expect, rodentText, test } from './editor.ts';

test('the sheet shows the brain as it is tuned, and copies and downloads it', async ({ editor, page, context }) => {
  await context.grantPermissions(['clipboard-read']);
  await editor.setWeight('2.5');
  await editor.button('Export').click();
  const sheet = page.getByRole('dialog');
  await expect(sheet.getByRole('region', { name: 'rodent-brain.ts' })).toContainText('seekWeight = 2.5;');
  await expect(sheet.locator('[data-token="keyword"]').first()).toHaveText('export');

  await sheet.getByRole('radio', { name: 'C#' }).click();
  const { name, text } = await editor.downloadFrom(() => editor.button('Download').click());
  expect([name, text]).toEqual(['RodentBrain.cs', expect.stringContaining('public double seekWeight = 2.5;')]);
  await editor.button('Copy').click();
  await expect(editor.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);

  await sheet.getByRole('radio', { name: 'Unity component' }).click();
  await expect(sheet.getByRole('region', { name: 'RodentBrainDriver.cs' })).toContainText('MonoBehaviour');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect((await axeOn(page).include('.export-sheet').analyze()).violations).toEqual([]);
  }
  await sheet.getByRole('radio', { name: 'C++' }).click();
  await expect(sheet.getByRole('region', { name: 'rodent_brain.hpp' })).toBeVisible();
});

test('the sheet offers the whole scene, or a brain with collisions and fields, and says what is left out', async ({
  editor,
  page,
}) => {
  const kitchen = readFileSync('examples/kitchen.json', 'utf8');
  await editor.open('kitchen.json', kitchen);
  await expect(editor.node('evade')).toBeVisible();
  await editor.keys('Mod+e');
  const sheet = page.getByRole('dialog', { name: 'Export' });
  const downloaded = async () => (await editor.downloadFrom(() => editor.button('Download').click())).text;
  const exported = (contents) => exportCode(parseProject(kitchen).project, contents, 'ts').text;

  await expect(sheet).toContainText('Collisions are left to your game. Flow fields stay as they are now.');
  await sheet.getByRole('checkbox', { name: 'Collisions' }).check();
  await expect(sheet).toContainText('just as the preview does. Flow fields stay');
  await sheet.getByRole('checkbox', { name: 'Flow fields follow' }).check();
  await expect(sheet).not.toContainText('Flow fields stay');
  expect(await downloaded()).toBe(exported({ brain: 'mouse', ...WHOLE }));

  await sheet.getByRole('radio', { name: 'Whole scene' }).click();
  await expect(sheet.getByRole('checkbox')).toHaveCount(0);
  expect(await downloaded()).toBe(exported(WHOLE));
});

test('a label stays text there, and a broken brain says why it has no code', async ({ editor, page }) => {
  await editor.open('odd.json', rodentText.replace('"type": "seek"', '"type": "seek", "label": "<img src=x>"'));
  await expect(editor.node('seek')).toContainText('<img');
  await editor.keys('Mod+e');
  await expect(page.getByRole('dialog')).toContainText('// Seek (seek): <img src=x>');
  await editor.keys('Escape');
  await editor.open('broken.json', rodentText.replace('"type": "seek"', '"type": "sek"'));
  await expect(editor.button('1 problem')).toBeVisible();
  await editor.keys('Mod+e');
  await expect(page.getByRole('dialog')).toContainText(/Nothing can be exported yet.*"sek"/);
});

function endOf({ createSimulation, parseProject }, text) {
  const { project } = parseProject(text);
  const simulation = createSimulation(project, { replay: [{ step: 30, keys: [1, 1] }] });
  simulation.step(600);
  return project.scene.groups.map(({ id }) => simulation.agents(id));
}

test('a plain module script runs every example to the same bits in Chromium as in Node', async ({ page, address }) => {
  const pages = {
    'plain.html': `<link rel="icon" href="data:,"><script type="module">import * as scurry from './scurry.js'; window.endOf = (text) => (${endOf})(scurry, text);</script>`,
    'scurry.js': readFileSync('dist/scurry-steering.js', 'utf8'),
  };
  for (const [name, body] of Object.entries(pages))
    await page.route(`**/${name}`, (route) =>
      route.fulfill({ body, contentType: name.endsWith('js') ? 'text/javascript' : 'text/html' }),
    );
  await page.goto(`${address}plain.html`);
  for (const file of readdirSync('examples').filter((name) => name.endsWith('.json'))) {
    const text = readFileSync(`examples/${file}`, 'utf8');
    const inChromium = page.evaluate((sent) => JSON.stringify(window.endOf(sent)), text);
    expect(await inChromium, file).toBe(JSON.stringify(endOf({ createSimulation, parseProject }, text)));
  }
});

test('the sheet claims to match the preview only when it does', async ({ editor, page }) => {
  const sheet = page.getByRole('dialog', { name: 'Export' });
  const expectSheet = async (text) => {
    await editor.button('Export').click();
    await expect(sheet).toContainText(text);
    await expect(sheet).not.toContainText('just as the preview does');
    await editor.keys('Escape');
  };
  await editor.header('seek').click();
  await editor.keys('s');
  await expectSheet('The preview is running Seek alone');
  await editor.header('sum').click();
  await editor.keys('Delete');
  await expectSheet('Nothing is wired into the Mover');
});
