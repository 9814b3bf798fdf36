import { CLEAN_RUN, expect, test } from './editor.ts';

const secondsOf = async (editor) => Number.parseFloat(await editor.status.textContent());

test.use({ reducedMotion: 'no-preference' });

test('the cheese can be dragged, and the trail follows before it is let go', async ({ editor, page }) => {
  await editor.dragWithoutRelease(await editor.scenePoint(920, 270), await editor.scenePoint(120, 270));
  await expect(editor.status).toHaveText(/Reached in 1\.\d s/);
  await page.mouse.up();
  const [x, y] = (await editor.savedProject()).scene.targets[0].position;
  expect(Math.hypot(x - 120, y - 270)).toBeLessThan(4);
});

test('Escape puts a dragged cheese back', async ({ editor, page }) => {
  await editor.dragWithoutRelease(await editor.scenePoint(920, 270), await editor.scenePoint(120, 270));
  await expect(editor.status).not.toHaveText(CLEAN_RUN);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await expect(editor.button('Undo')).toBeDisabled();
});

test('the seed, the length and the stop change the trail', async ({ editor }) => {
  await editor.type(editor.field('Seconds to draw', editor.preview), '3');
  await expect(editor.status).toHaveText('Not reached in 3.0 s, 0 contacts');
  await editor.preview.getByRole('combobox', { name: 'Stop at' }).selectOption('the end');
  await expect(editor.status).toHaveText('0 contacts in 3.0 s');
  const before = await editor.trailPicture();
  await editor.type(editor.field('Seed', editor.preview), '5');
  await expect.poll(() => editor.trailPicture()).not.toBe(before);
});

test('the view pans, zooms and fits again, and none of that is an edit', async ({ editor, page }) => {
  const fitted = await editor.trailPicture();
  await editor.drag(await editor.scenePoint(100, 500), await editor.scenePoint(300, 400));
  await expect.poll(() => editor.trailPicture()).not.toBe(fitted);
  const panned = await editor.trailPicture();
  await page.mouse.wheel(0, -200);
  await expect.poll(() => editor.trailPicture()).not.toBe(panned);
  await editor.button('Fit the scene').click();
  await expect.poll(() => editor.trailPicture()).toBe(fitted);
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await expect(editor.button('Undo')).toBeDisabled();
});

test('the mouse runs along its trail', async ({ editor }) => {
  const mouse = () =>
    editor.preview
      .locator('canvas')
      .last()
      .evaluate((canvas) => canvas.toDataURL());
  const before = await mouse();
  await expect.poll(mouse).not.toBe(before);
});

test('the flock opens live, runs on through an edit, and restarts when asked', async ({ editor }) => {
  await editor.openExample('Flock of 300');
  await expect(editor.preview.getByRole('radio', { name: 'Live' })).toBeChecked();
  await expect(editor.status).toContainText('300 agents');
  await expect.poll(() => secondsOf(editor)).toBeGreaterThan(1);
  await editor.button('Pause').click();
  await editor.type(editor.field('Alignment weight'), '0');
  await editor.button('Undo').click();
  expect(await secondsOf(editor)).toBeGreaterThan(1);
  await editor.button('Restart').click();
  await expect(editor.status).toHaveText(/^0\.0 s/);
  await editor.button('Play').click();
  await expect.poll(() => secondsOf(editor)).toBeGreaterThan(0);
});
