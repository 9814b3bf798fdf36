import { expect } from '@playwright/test';
import { test } from './editor.ts';

test('a group is named, and only All takes in the groups that come later', async ({ editor }) => {
  await editor.keys('Shift+A', ':Neighbours', 'Enter');
  const tick = (name) => editor.tickGroup('neighbours', name);
  const shown = editor.node('neighbours').getByRole('button', { name: /^Groups/ });
  const addGroup = async () => {
    await editor.showSettings();
    await editor.button('Add a group').click();
  };
  await addGroup();
  await editor.inspector
    .getByRole('region', { name: 'Groups' })
    .getByRole('textbox', { name: 'Id', exact: true })
    .fill('cats');
  await editor.keys('Enter');
  await expect(editor.button('cats')).toHaveAttribute('aria-pressed', 'true');
  await editor.button('mice').click();
  await tick('cats');
  await expect(shown).toHaveText('Groups mice, cats');

  await addGroup();
  await editor.button('mice').click();
  await expect(shown).toHaveText('Groups mice, cats');
  await tick('All');
  expect((await editor.savedNodes()).neighbours.inputs.group).toBe('*');
});
