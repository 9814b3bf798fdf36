import { centreOf, expect, test } from './editor.ts';

test('a drag is finer with Shift, snaps with Ctrl, and is one undo', async ({ editor, page }) => {
  const field = editor.field('Wander distance');
  const start = await centreOf(field);
  for (const [key, value] of [
    ['Shift', '63.7'],
    ['Control', '100'],
  ]) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.keyboard.down(key);
    await page.mouse.move(start.x + 37, start.y, { steps: 4 });
    await page.mouse.up();
    await page.keyboard.up(key);
    await expect(field).toHaveValue(value);
    await editor.expectOneUndo();
  }
});

test('a decimal comma is taken, and one that could mean either is explained', async ({ editor, page }) => {
  await editor.type(editor.field('Seek weight'), '0,5');
  await expect(editor.field('Seek weight')).toHaveValue('0.5');
  await editor.type(editor.field('Wander distance'), '1,500');
  await expect(page.locator('.field-fault')).toHaveText('Type 1500 or 1.500: that comma could mean either.');
});

test('the caret stays where it is put while a live preview runs, and no key reaches the canvas', async ({
  editor,
  page,
}) => {
  await editor.preview.getByRole('radio', { name: 'Live' }).click();
  await editor.button('Play').click();
  await editor.header('avoid').click();
  const field = editor.field('Avoid obstacles view');
  await field.click();
  const { x, y, width, height } = await field.boundingBox();
  await page.mouse.click(x + width - 2, y + height / 2);
  await editor.keys('ArrowLeft', 'Backspace', ':2');
  await expect(editor.status).not.toHaveText(await editor.status.textContent());
  await editor.keys(':.', ':5');
  await expect(field).toHaveValue('12.50');

  await editor.keys(':mslcxg1 ', 'Shift+A', 'Mod+d', 'Mod+Delete', 'F2', 'Mod+a', 'Delete', 'Escape');
  await editor.node('cheese').getByRole('combobox').focus();
  await editor.keys('Delete', 'Mod+d', 'm');
  await expect(editor.button('Undo')).toBeDisabled();
  await expect(editor.button('Pause')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a number goes back to its default by its menu, its button, or being cleared', async ({ editor, page }) => {
  const weight = editor.field('Avoid obstacles weight');
  const ways = [
    async () => {
      await weight.click({ button: 'right' });
      await page.getByRole('menuitem', { name: 'Reset to the default' }).click();
    },
    () => weight.click().then(() => editor.keys('Backspace', 'Enter')),
    async () => {
      await editor.header('avoidWeight').click();
      await editor.button('Reset Weight to its default').click();
    },
  ];
  for (const reset of ways) {
    await reset();
    await expect(weight).toHaveValue('1');
    await editor.expectOneUndo();
  }
});
