import { axeOn, CLEAN_RUN, centreOf, expect, rodentText, test } from './editor.ts';

const SMALL = [640, 360];
const [BLUE, FUR] = [
  [43, 143, 217],
  [128, 118, 110],
];
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const stageOf = (editor) => editor.preview.getByRole('application');

async function openLinked(editor, id, title) {
  await editor.page.goto(`${editor.page.url().split('#')[0]}#example=${id}`);
  await expect(editor.page).toHaveTitle(`${title} – Scurry`);
  await expect(editor.status).toContainText('agent');
}

test.use({ reducedMotion: 'no-preference' });

test('keys 1 to 9 open the classics, until an example is edited', async ({ editor, page }) => {
  const titles = [
    'Seek',
    'Arrive',
    'Advanced arrive',
    'Flee',
    'Pursue',
    'Evade',
    'Wander by circle',
    'Wander by random targets',
    'Flocking behind a leader',
  ];
  for (const [index, title] of titles.entries()) {
    await page.keyboard.press(String(index + 1));
    await expect(page).toHaveTitle(`${title} – Scurry`);
    await expect(editor.status).toContainText('agent');
  }
  expect(page.url()).toContain('#example=leader-flock');

  await editor.type(editor.field('Influence', editor.preview), '3');
  await page.keyboard.press('1');
  await expect(editor.remark).toContainText('only from an unedited example');
  expect((await editor.savedProject()).scene.groups[1].influence).toBe(3);
});

test('the gallery has every thumbnail without running anything, and opens a scene by a click or a key', async ({
  editor,
  page,
}) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await editor.button('Gallery').click();
  const gallery = page.getByRole('dialog');
  const pictures = () =>
    gallery.locator('canvas').evaluateAll((canvases) => {
      const blank = Object.assign(document.createElement('canvas'), {
        width: canvases[0].width,
        height: canvases[0].height,
      }).toDataURL();
      return new Set(canvases.map((canvas) => canvas.toDataURL()).filter((picture) => picture !== blank)).size;
    });
  await expect.poll(pictures).toBe(30);
  expect(workers).toEqual([]);
  expect((await axeOn(page).analyze()).violations.map(({ id }) => id)).toEqual([]);
  await gallery.getByRole('button', { name: 'Both Arrives' }).click();
  await expect(page).toHaveTitle(/Both Arrives/);

  await page.keyboard.press('g');
  await expect(gallery).toBeVisible();
  await page.keyboard.press('5');
  await expect(page).toHaveTitle(/Pursue/);
  await expect(stageOf(editor)).toBeFocused();
});

test('the gallery is searched by name or by node, and the run behind it waits', async ({ editor, page }) => {
  await openLinked(editor, 'seek', 'Seek');
  const seconds = async () => Number.parseFloat(await editor.status.textContent());
  await page.clock.install();
  await editor.keys('g');
  const gallery = page.getByRole('dialog');
  await expect(gallery.locator('.card').first()).toHaveAccessibleName('The rat raid');
  const before = await seconds();
  await page.clock.runFor(3000);
  await editor.keys(':catch');
  await expect(gallery.locator('.card').first()).toHaveAccessibleName('The rat raid');
  await expect(gallery.getByRole('heading', { level: 3 })).toHaveText([/^\d found$/]);
  expect(await seconds()).toBeLessThan(before + 1.5);

  const wanted = {
    300: 'Flock of 300',
    boids: 'Flock of 300',
    pathfinding: 'Go to',
    'state machine': 'Guards and a thief',
    'flow field': 'Follow field',
    formation: 'Squad on patrol',
  };
  for (const [words, name] of Object.entries(wanted)) {
    await editor.keys('Mod+a', `:${words}`);
    await expect(gallery.getByRole('button', { name, exact: true })).toBeVisible();
  }
  await editor.keys('Mod+a', ':zzz');
  await expect(gallery).toContainText('No example matches');
  await editor.keys('Mod+a', ':lesson 3', 'Enter');
  await expect(page).toHaveTitle(/^Lesson 3/);
});

test('a link opens its example on a fresh page, and a wrong one says so', async ({ editor, page }) => {
  await openLinked(editor, 'arrive', 'Arrive');
  await page.reload();
  await expect(page).toHaveTitle('Arrive – Scurry');
  await page.goto(`${page.url().split('#')[0]}#example=arive`);
  await expect(editor.remark).toContainText('There is no example "arive". Did you mean "arrive"?');
});

test('a click moves the target without editing the example, and Replay repeats it', async ({ editor }) => {
  await openLinked(editor, 'advanced-arrive', 'Advanced arrive');
  const { x, y } = await editor.scenePoint(100, 80, SMALL);
  await editor.drag({ x: x - 4, y }, { x, y });
  const fromClick = async () => distance(await editor.placeOf(FUR, SMALL), [100, 80]);
  await expect.poll(fromClick).toBeLessThan(38);
  await expect(editor.button('Undo')).toBeDisabled();

  await editor.button('Pause').click();
  await editor.button('Restart').click();
  await expect.poll(fromClick).toBeGreaterThan(100);
  await editor.button('Replay').click();
  await expect.poll(fromClick).toBeLessThan(38);
});

test('W A S D drive the player, and only while the preview has the focus', async ({ editor, page }) => {
  await openLinked(editor, 'keys', 'Keys and solid bodies');
  await expect(stageOf(editor)).toBeFocused();
  await expect(editor.preview.getByText('W A S D or the arrows steer')).toBeVisible();
  await editor.button('Restart').click();
  await expect(stageOf(editor)).toBeFocused();
  const playerY = async () => (await editor.placeOf(BLUE, SMALL))[1];
  await page.keyboard.down('s');
  await expect.poll(playerY).toBeGreaterThan(300);
  await page.keyboard.up('s');

  await page.locator('.react-flow__pane').click({ position: { x: 20, y: 100 } });
  await expect(editor.preview.getByText('Click here to steer')).toBeVisible();
  const seconds = async () => Number.parseFloat(await editor.status.textContent());
  const pressedAt = await seconds();
  await page.keyboard.down('w');
  await expect.poll(seconds).toBeGreaterThan(pressedAt + 1);
  await page.keyboard.up('w');
  expect(await playerY()).toBeGreaterThan(300);

  await stageOf(editor).click();
  await page.keyboard.down('ArrowUp');
  await expect.poll(playerY).toBeLessThan(100);
});

test('an agent that is out of view is pointed at, and Follow brings it to the middle', async ({ editor }) => {
  await openLinked(editor, 'seek', 'Seek');
  await editor.button('Pause').click();
  await editor.button('Restart').click();
  await expect(editor.status).toHaveText(/^0\.0 s/);
  await editor.drag(await editor.scenePoint(600, 50, SMALL), await editor.scenePoint(200, 50, SMALL));
  const stage = await stageOf(editor).boundingBox();
  const onScreen = async (color) =>
    Object.values(await editor.scenePoint(...(await editor.placeOf(color, SMALL)), SMALL));
  const { y } = await editor.scenePoint(0, 300, SMALL);
  await expect.poll(async () => distance(await onScreen(BLUE), [stage.x + 12, y])).toBeLessThan(12);
  await editor.button('Follow mice').click();
  await expect
    .poll(async () => distance(await onScreen(FUR), Object.values(await centreOf(stageOf(editor)))))
    .toBeLessThan(6);
});

test('a preset is one click, takes the edits made under it, and is applied as one undo', async ({ editor }) => {
  const avoid = editor.field('Avoid obstacles weight');
  await editor.button('Seek, many').click();
  await expect(avoid).toHaveValue('0');
  await expect(editor.status).toHaveText(/[2-9] contacts/);
  await expect(editor.button('Undo')).toBeDisabled();

  await editor.type(avoid, '2');
  await editor.button('Base').click();
  await expect(avoid).toHaveValue('6');
  await expect(editor.status).toHaveText(CLEAN_RUN);
  await editor.button('Seek, many').click();
  await expect(avoid).toHaveValue('2');

  const before = await editor.save();
  await editor.button('Edit the preset').click();
  await editor.button('Apply to Base').click();
  await expect(editor.button('Base')).toHaveAttribute('aria-pressed', 'true');
  await expect(avoid).toHaveValue('2');
  await editor.button('Undo').click();
  expect(await editor.save()).toEqual(before);
});

test('the tour steps through the presets, by itself too, and changes neither the file nor the history', async ({
  editor,
  page,
}) => {
  await page.clock.install();
  await editor.button('Tour the presets').click();
  const bar = page.getByRole('region', { name: 'Presets' });
  await expect(bar).toContainText('Tour, 1 of 7');
  await editor.button('Next preset').click();
  await expect(page.getByTestId('caption')).toContainText('among many obstacles');
  await page.clock.fastForward(12_000);
  await expect(bar).toContainText('Tour, 3 of 7');
  await editor.button('End the tour').click();
  await expect(editor.button('Base')).toHaveAttribute('aria-pressed', 'true');
  await expect(editor.button('Undo')).toBeDisabled();
  expect((await editor.save()).text).toBe(rodentText);
});

test('typing in a field stops the tour, so that the value goes to the preset in which it was typed', async ({
  editor,
  page,
}) => {
  await page.clock.install();
  await editor.button('Tour the presets').click();
  await editor.field('Seek weight').click();
  await page.keyboard.type('5');
  await page.clock.fastForward(30_000);
  await page.keyboard.press('Enter');
  expect((await editor.savedProject()).presets[0].set['rodent.seekWeight.weight']).toBe(5);
});

test('a group that is deleted under a preset is deleted whole from Base', async ({ editor }) => {
  await openLinked(editor, 'pursue', 'Pursue');
  await editor.button('New preset').click();
  await editor.showSettings();
  await editor.inspector.getByRole('region', { name: 'Groups' }).getByRole('button', { name: 'player' }).click();
  await editor.button('Delete the group').click();
  const { brains, presets } = await editor.savedProject();
  expect(brains[0].nodes[0].inputs.group).toEqual([]);
  expect(presets[0].set).toEqual({});
});
