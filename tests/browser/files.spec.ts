import { CLEAN_RUN, expect, rodentText, test } from './editor.ts';

test('a bad file names the place and the cause, and leaves the open project as it was', async ({ editor }) => {
  await editor.type(editor.field('Seek weight'), '2');
  await editor.open('broken.json', rodentText.replace('"version": 1,', '"version" 1,'));
  await expect(editor.dialog).toContainText('line 3, column 13: A colon is missing');
  await editor.button('Close').click();
  await expect(editor.field('Seek weight')).toHaveValue('2');
  await expect(editor.button('Undo')).toBeEnabled();
});

test('a dropped UTF-16 file with comments opens, and saving says that they go', async ({ editor, page }) => {
  const text = `\ufeff// mine\r\n${rodentText.replace('"Rodent"', '"<img src=x>"')}`;
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'mine.json'));
      return transfer;
    },
    [...Buffer.from(text, 'utf16le')],
  );
  await page.locator('.react-flow').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('banner')).toContainText('<img src=x>');
  await editor.button('Save').click();
  await expect(editor.dialog).toContainText('comments');
  expect((await editor.downloadFrom(() => editor.button('Save without comments').click())).name).toBe('mine.json');
});

test('Ctrl+S takes the number that is being typed', async ({ editor, page }) => {
  await editor.field('Seek weight').click();
  await page.keyboard.type('1,25');
  const { text } = await editor.downloadFrom(() => page.keyboard.press('ControlOrMeta+s'));
  expect(text).toContain('"weight": 1.25');
});

test('an unknown node opens with its wires, is listed, and can be removed', async ({ editor, page }) => {
  await editor.open('odd.json', rodentText.replace('"type": "wander"', '"type": "wandr"'));
  await expect(editor.node('wander')).toContainText('Did you mean "wander"?');
  await expect(editor.wires).toHaveCount(8);
  await expect(editor.preview).toContainText('Nothing can run yet');
  await editor.button('1 problem').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /no node type/ })
    .click();
  await editor.inspector.getByRole('button', { name: 'Delete' }).click();
  await expect(editor.status).toContainText('Reached in');
  await expect(editor.button('1 problem')).toHaveCount(0);
});

test('a file with no positions is laid out, and one with no brain offers one', async ({ editor }) => {
  const plain = { ...JSON.parse(rodentText), name: 'Plain' };
  for (const node of plain.brains[0].nodes) delete node.position;
  await editor.open('plain.json', JSON.stringify(plain));
  await expect(editor.page).toHaveTitle(/Plain/);
  await expect(editor.nodes).toHaveCount(9);
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await editor.open('empty.json', '{ "format": "scurry", "version": 1 }');
  await editor.button('Add a brain and a mouse').click();
  await expect(editor.node('output')).toContainText('Max speed');
});

test('a new project in metres has its defaults in metres', async ({ editor }) => {
  await editor.menu('File', 'New…');
  await editor.dialog.getByRole('button', { name: 'Metres' }).click();
  await expect(editor.field('Max speed')).toHaveValue('2.4');
  await editor.button('Avoid obstacles').click();
  await expect(editor.field('Avoid obstacles distance')).toHaveValue('1.8');
  await expect(editor.node('output')).toContainText('m/s');
});
