import { readFileSync } from 'node:fs';
import { axeOn, expect, test } from './editor.ts';
import { LevelEditor } from './level-editor.ts';

const SLOW = { timeout: 80_000 };
const RAID_SIZE = [640, 360];

async function addNode(editor, title, x, y) {
  await editor.page.mouse.dblclick(x, y);
  await editor.keys(`:${title}`, 'Enter');
}

test('a small raid is built from an empty project, and tuned to a survival rate', async ({ editor, page }) => {
  await editor.startNew();
  const level = await new LevelEditor(editor).open();
  await level.tool('Spawn area');
  await level.bar.getByRole('radio', { name: 'In waves' }).click();
  await level.drag([40, 60], [160, 480]);
  for (const [name, value] of Object.entries({ Count: '3', Every: '1', Waves: '3' }))
    await editor.type(level.field(name), value);
  await level.tool('Food, trap or hole');
  await level.bar.getByRole('radio', { name: 'Hole' }).click();
  await level.click([800, 270]);
  await level.bar.getByRole('radio', { name: 'Trap' }).click();
  await level.click([740, 250]);
  await editor.button('Done').click();

  await addNode(editor, 'Go to', 400, 570);
  await editor.inspector.getByRole('checkbox', { name: 'holes' }).check();
  await addNode(editor, 'Leave', 700, 760);
  await editor.wire('goTo', 'force', 'output', 'force');
  await editor.wire('goTo', 'arrived', 'leave', 'when');
  await expect(editor.status).toContainText(/mice: 1 at first, 9 came, \d+ left/);

  await editor.menu('Run', 'Trials and tuning');
  await editor.button('Add a trial').click();
  const drawer = page.getByRole('region', { name: 'Drawer' });
  await editor.type(editor.field('Trial length', drawer), '15');
  await editor.type(editor.field('Seeds', drawer), '16');
  await expect(editor.field('Left at most', drawer)).toHaveValue('0.5');
  await expect(drawer.getByRole('status')).toHaveText('Fails (16 seeds run)');
  await drawer.getByRole('radio', { name: 'Tune' }).click();
  await drawer.getByRole('checkbox', { name: 'traps: radius', exact: true }).check();
  await editor.button('Tune').click();
  await expect(drawer).toContainText('These values meet the expectations', SLOW);
  await editor.button('Apply').click();
  await drawer.getByRole('radio', { name: 'Results' }).click();
  await expect(drawer.getByRole('status')).toHaveText('Passes (16 seeds run)');

  const { version, scene } = await editor.savedProject();
  expect(version).toBe(2);
  expect(scene.groups).toMatchObject([
    { id: 'mice', spawners: [{ count: 3, every: 1, waves: 3 }] },
    { id: 'holes', look: 'hole' },
    { id: 'traps', brain: 'trap' },
  ]);
  expect(scene.groups[2].radius).toBeGreaterThan(9);
});

test('a click in Live places a trap, which is replayed and leaves the project alone', async ({ editor, page }) => {
  await editor.open('raid.json', readFileSync('examples/raid.json'));
  await editor.button('Play').click();
  await expect(editor.status).toContainText('rats:');
  await page.getByRole('group', { name: 'What a click places' }).getByRole('button', { name: 'traps' }).click();
  const { x, y } = await editor.scenePoint(150, 90, RAID_SIZE);
  await page.mouse.click(x, y);
  await expect(editor.status).toContainText('traps: 1 came');
  await expect(editor.button('Undo')).toBeDisabled();
  expect((await axeOn(page).analyze()).violations).toEqual([]);
  await editor.button('Restart').click();
  await expect(editor.status).not.toContainText('traps');
  await editor.button('Replay').click();
  await expect(editor.status).toContainText('traps: 1 came');
});

test('the inspected rat says when it has yet to come, and when it has gone', async ({ editor, page }) => {
  await editor.open('raid.json', readFileSync('examples/raid.json'));
  await page.getByRole('radio', { name: 'Trail' }).click();
  await editor.button('Inspect').click();
  await editor.type(editor.field('Agent', page.getByRole('region', { name: 'Drawer' })), '4');
  await expect(editor.status).toContainText('in 55.0 s', SLOW);
  const key = page.getByTestId('preview-key');
  await page.getByRole('button', { name: 'rats 4 comes at 4.00 s' }).click();
  await expect(page.getByTestId('time')).toHaveText('4.00 s');
  await expect(key).toBeEmpty();
  await editor.button('Step back').click();
  await expect(key).toHaveText('Not here yet: rats 4 comes at 4.00 s.');
  await page.getByRole('button', { name: /^rats 4 (left|was caught)/ }).click();
  await expect(key).toBeEmpty();
  await editor.button('Step on').click();
  await expect(key).toHaveText(/^Gone: rats 4 (left|was caught by \w+ \d) at/);
});
