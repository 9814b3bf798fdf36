import { copyFileSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { preview } from 'vite';
import { CLEAN_RUN, expect, openTab, rodentText, test } from './editor.ts';

const fragmentOf = (content) => `#project=${deflateSync(content).toString('base64url')}`;

test('Share copies a link that opens the same project, in the address bar or pasted', async ({
  editor,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.setWeight('2');
  await editor.button('Share').click();
  await expect(editor.remark).toContainText('Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await editor.setWeight('3');

  const friend = await openTab(context, link);
  expect((await friend.save()).text).toBe(rodentText.replace('"weight": 1 ', '"weight": 2 '));
  expect(friend.page.url()).not.toContain('#');
  await editor.keys('Mod+v');
  await expect(editor.field('Seek weight')).toHaveValue('2');
});

test('where the clipboard is refused, Share shows the link to copy', async ({ editor, page }) => {
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('Denied'));
    document.execCommand = () => false;
  });
  await editor.button('Share').click();
  await expect(editor.dialog.getByRole('textbox')).toHaveValue(/#project=[\w-]{500}/);
});

test('a link that is cut off, or unpacks past the limit, says so and changes nothing', async ({
  editor,
  page,
  address,
}) => {
  await editor.setWeight('2');
  const links = [
    [fragmentOf(rodentText).slice(0, -40), 'cut off or damaged'],
    [fragmentOf(Buffer.alloc(200_000_000, ' ')), 'limit of 16 MB'],
  ];
  for (const [fragment, message] of links) {
    await page.goto(address + fragment);
    await expect(editor.dialog).toContainText(message);
    await editor.button('Close').click();
    await expect(editor.field('Seek weight')).toHaveValue('2');
  }
});

test('text from a link stays text everywhere', async ({ context, address }) => {
  const markup = '<img class="injected" src="x" onerror="throw 1">';
  const project = JSON.parse(rodentText);
  const [brain] = project.brains;
  Object.assign(project, { name: markup, description: markup });
  Object.assign(project.scene, { unit: markup });
  Object.assign(project.presets[0], { label: markup });
  Object.assign(brain.nodes[1], { label: markup });
  Object.assign(brain.nodes[2], { type: markup, inputs: { [markup]: markup } });
  Object.assign(brain.notes[0], { text: markup });
  Object.assign(brain.frames[0], { title: markup });
  const editor = await openTab(context, address + fragmentOf(JSON.stringify(project)));
  await editor.header('wander').click();
  for (const keys of [['Mod+k', ':img'], ['Mod+Shift+o']]) {
    await editor.keys(...keys);
    await expect(editor.page.getByRole('dialog')).toContainText(markup);
    await expect(editor.page.locator('img')).toHaveCount(0);
    await editor.keys('Escape');
  }
});

test('the built editor works under any sub-path', async ({ context }) => {
  const server = await preview({ base: '/a b/scurry/', logLevel: 'error', preview: { port: 0, host: '127.0.0.1' } });
  try {
    const editor = await openTab(context, server.resolvedUrls.local[0]);
    await expect(editor.status).toHaveText(CLEAN_RUN);
    await editor.setWeight('2');
    expect(editor.page.url()).toContain('/scurry/');
  } finally {
    await server.close();
  }
});

test('the one file works alone and offline, and keeps drafts', async ({ context }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync('dist/editor/scurry.html', `${outputDir}/lesson.html`);
  await context.setOffline(true);
  const editor = await openTab(context, pathToFileURL(`${outputDir}/lesson.html`).href);
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await editor.setWeight('2');
  await editor.page.reload();
  await expect(editor.field('Seek weight')).toHaveValue('2');
});
