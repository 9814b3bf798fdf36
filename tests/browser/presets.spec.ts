import { CLEAN_RUN, expect, openTab, test } from './editor.ts';

const chip = (editor, name) =>
  editor.page.getByRole('region', { name: 'Presets' }).getByRole('button', { name, exact: true });

async function expectChosen(editor, name, outcome) {
  await expect(chip(editor, name)).toHaveAttribute('aria-pressed', 'true');
  await expect(editor.status).toHaveText(outcome);
}

test('the chosen preset comes back after a reload, from a saved file and from a link', async ({
  editor,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await chip(editor, 'Darting rat').click();
  await expect(editor.status).not.toHaveText(CLEAN_RUN);
  await expect(editor.status).toHaveText(/eached in/);
  const outcome = await editor.status.textContent();
  await page.reload();
  await expectChosen(editor, 'Darting rat', outcome);

  await editor.button('Share').click();
  await expect(editor.remark).toContainText('Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const file = await editor.save();
  await chip(editor, 'Base').click();
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await page.reload();
  await expectChosen(editor, 'Base', CLEAN_RUN);

  await editor.open(file.name, file.text);
  await expectChosen(editor, 'Darting rat', outcome);
  await expectChosen(await openTab(context, link), 'Darting rat', outcome);
});

test('the chosen preset stays in view when its pane narrows', async ({ editor, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await editor.button('Darting rat').click();
  await editor.button('Edit level').click();
  await expect(editor.button('Darting rat')).toBeInViewport({ ratio: 0.9 });
});
