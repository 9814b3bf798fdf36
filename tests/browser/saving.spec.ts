import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { startEditing } from '../cli/serving.ts';
import { test as base, expect, openTab, rodentText } from './editor.ts';

const weighted = (weight) => rodentText.replace('"weight": 1 ', `"weight": ${weight} `);

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  served: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const file = `${outputDir}/my "rat" & co.json`;
    writeFileSync(file, rodentText);
    const server = await startEditing(file);
    await use({ ...server, file, read: () => readFileSync(file, 'utf8'), write: (text) => writeFileSync(file, text) });
    await server.stop();
  },
});

/** Both dialogs give a real handle, on a file in the browser's private folder. */
function withPrivateFile() {
  const handle = async () => (await navigator.storage.getDirectory()).getFileHandle('rat.json', { create: true });
  window.dialogs = 0;
  window.showSaveFilePicker = () => ++window.dialogs && handle();
  window.showOpenFilePicker = async () => [await handle()];
  // A read fails if the editor replaces the file in the middle of it. A poll must then try again.
  window.readFile = async () => (await (await handle()).getFile()).text().catch(() => undefined);
  window.writeFile = async (text) => new Blob([text]).stream().pipeTo(await (await handle()).createWritable());
}

test('Save writes to the same file where the browser allows it, after a reload too', async ({ context, address }) => {
  await context.addInitScript(withPrivateFile);
  const editor = await openTab(context, address);
  const onDisk = () => editor.page.evaluate(() => window.readFile());
  const saveWeight = async (weight) => {
    await editor.setWeight(weight);
    await editor.keys('Mod+s');
    await expect(editor.standing).toHaveText('Saved to rat.json');
    expect(await onDisk()).toBe(weighted(weight));
  };
  await saveWeight('2');
  await saveWeight('3');
  expect(await editor.page.evaluate(() => window.dialogs)).toBe(1);
  await editor.page.reload();
  await saveWeight('4');
  await editor.openExample('Flock of 300');
  await editor.menu('File', 'Open…');
  await saveWeight('5');
  expect(await editor.page.evaluate(() => window.dialogs)).toBe(0);

  await editor.page.evaluate(() => {
    FileSystemFileHandle.prototype.createWritable = () => Promise.reject(new DOMException('The disk is full.'));
  });
  await editor.setWeight('6');
  await editor.keys('Mod+s');
  await expect(editor.dialog).toContainText('rat.json was not savedThe disk is full.');
  await expect(editor.standing).toHaveText('Edited, draft kept');
});

test('scurry edit saves back, and reloads a file that changes on disk', async ({ context, served }) => {
  const editor = await openTab(context, served.address);
  await editor.setWeight('2');
  await editor.button('Save').click();
  await expect(editor.standing).toHaveText('Saved to my "rat" & co.json');
  expect(served.read()).toBe(weighted(2));

  served.write('{ "format": "scurry", ');
  await expect(editor.notices).toContainText('cannot be opened');
  await expect(editor.standing).not.toContainText('Saved');
  served.write(`// tuned\n${weighted(7)}`);
  await expect(editor.field('Seek weight')).toHaveValue('7');
  await expect(editor.notices).toBeEmpty();
  await editor.button('Save').click();
  await expect(editor.dialog).toContainText('comments');
  await editor.button('Cancel').click();

  rmSync(served.file);
  await expect(editor.notices).toContainText('no longer on disk');
  await editor.button('Save').click();
  await editor.button('Save without comments').click();
  await expect.poll(() => existsSync(served.file) && served.read()).toBe(weighted(7));
});

test('scurry edit asks when the file changes under unsaved edits, and keeps those over a closed page', async ({
  context,
  served,
}) => {
  const first = await openTab(context, served.address);
  await first.setWeight('2');
  await first.page.close();
  served.write(weighted(7));
  const editor = await openTab(context, served.address);
  await editor.button('Keep my edits').click();
  await expect(editor.field('Seek weight')).toHaveValue('2');

  served.write(weighted(8));
  await editor.button('Reload').click();
  await expect(editor.field('Seek weight')).toHaveValue('8');
  await editor.button('Undo').click();
  await expect(editor.field('Seek weight')).toHaveValue('2');
  expect(served.read()).toBe(weighted(8));
});

test('Save asks once Undo has gone back past an outside change, and keeps what it overwrites', async ({
  context,
  served,
}) => {
  const editor = await openTab(context, served.address);
  served.write(weighted(7));
  await expect(editor.field('Seek weight')).toHaveValue('7');
  await editor.button('Undo').click();
  await expect(editor.standing).toHaveText('Edited, draft kept');
  await editor.page.reload();
  await editor.button('Save').click();
  await expect(editor.dialog).toContainText('Undo has gone back to before another tab or program wrote to it');
  expect(served.read()).toBe(weighted(7));
  await editor.button('Overwrite').click();
  await expect.poll(served.read).toBe(rodentText);

  await editor.menu('File', 'Recent…');
  await editor.page.getByRole('button', { name: /^my "rat" & co.json, before it was overwritten/ }).click();
  await expect(editor.field('Seek weight')).toHaveValue('7');
});

test('the same holds through a file handle, and Redo lifts the question', async ({ context, address }) => {
  await context.addInitScript(withPrivateFile);
  const editor = await openTab(context, address);
  await editor.keys('Mod+s');
  await expect(editor.standing).toHaveText('Saved to rat.json');
  await editor.page.evaluate((text) => window.writeFile(text), weighted(7));
  await expect(editor.field('Seek weight')).toHaveValue('7');
  await editor.button('Undo').click();
  await editor.button('Save').click();
  await expect(editor.dialog).toContainText('rat.json has changed on disk');
  await editor.button('Cancel').click();

  await editor.button('Redo').click();
  await editor.setWeight('2');
  await editor.button('Save').click();
  await expect.poll(() => editor.page.evaluate(() => window.readFile())).toBe(weighted(2));
});

test("one tab does not save over another's file without asking", async ({ context, served }) => {
  const [editor, other] = [await openTab(context, served.address), await openTab(context, served.address)];
  await other.setWeight('3');
  await editor.setWeight('2');
  await editor.button('Save').click();
  await expect(other.dialog).toContainText('You have edits that are not saved');
  await other.button('Keep my edits').click();
  await other.button('Save').click();
  await expect(other.dialog).toContainText('Saving now replaces what they wrote');
  expect(served.read()).toBe(weighted(2));
  await other.button('Overwrite').click();
  await expect.poll(served.read).toBe(weighted(3));
});

test('when scurry edit has stopped, the editor says so and offers a download', async ({
  context,
  served,
  expectedFaults,
}) => {
  expectedFaults.push(/Failed to load resource/);
  const editor = await openTab(context, served.address);
  await editor.setWeight('2');
  await served.stop();
  await expect(editor.notices).toContainText('no longer serving');
  await editor.button('Save').click();
  const copy = await editor.downloadFrom(() => editor.dialog.getByRole('button', { name: 'Download a copy' }).click());
  expect(copy.text).toBe(weighted(2));
  await expect(editor.standing).toHaveText('Edited, draft kept');
});

test('a file that does not exist yet is made by Save', async ({ context, served }) => {
  rmSync(served.file);
  const editor = await openTab(context, served.address);
  await editor.startNew('Metres');
  await editor.button('Save').click();
  await expect(editor.standing).toContainText('Saved to');
  expect(JSON.parse(served.read()).scene.unit).toBe('m');
});
