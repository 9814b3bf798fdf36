import { readFileSync } from 'node:fs';
import { createSimulation, parseProject } from '../../src/index.ts';
import { axeOn, expect, rodentText, test } from './editor.ts';
import { dropFile, expectAbout, LevelEditor, picture } from './level-editor.ts';

const sample = (file) => readFileSync(`tests/levels/${file}`);

test('a floor plan is scaled and traced, a rat finds the cheese next door, and does so again when reopened', async ({
  editor,
  page,
}) => {
  await editor.startNew('Metres');
  await dropFile(page, 'plan.png', 'image/png', await picture(page, 1000, 500, '#cde'));
  const level = new LevelEditor(editor, [19.2, 9.6]);
  await level.settle();
  await level.click([4.8, 4.8], [14.4, 4.8]);
  await editor.keys(':5', 'Enter');
  await expect(editor.dialog).toHaveCount(0);
  level.size = (await level.scene()).size;
  expectAbout(level.size, [10, 5], 0.05);

  await level.bar.getByRole('radio', { name: 'Box' }).click();
  await level.drag([0.5, 0.5], [5, 4.5]);
  await level.drag([5, 0.5], [9.5, 4.5]);
  await level.tool('Door');
  await level.click([5, 3.7]);
  await editor.keys('v', 'Mod+a');
  await page.keyboard.down('Shift');
  await level.click([2, 0.5], [8, 0.5]);
  await page.keyboard.up('Shift');
  await editor.keys('Delete');
  await level.tool('Agent');
  await level.click([1.5, 1.2]);
  await level.tool('Target');
  await level.click([8.5, 1.2]);
  expect((await axeOn(page).analyze()).violations.map(({ id }) => id)).toEqual([]);
  await editor.button('Done').click();
  await editor.keys('Shift+A', ':follow field', 'Enter', 'w', ':mover', 'Enter');
  await expect(editor.status).toHaveText(/^Reached in/);
  await editor.button('Close the inspector').click();

  const [file, outcome, trail] = [await editor.save(), await editor.status.textContent(), await editor.trailPicture()];
  const simulation = createSimulation(parseProject(file.text).project);
  while (simulation.agents('mice')[0].position[0] < 5 && simulation.time < 20) simulation.step();
  expectAbout(simulation.agents('mice')[0].position, [5, 3.7], 0.5);
  await editor.openExample('Rodent');
  await editor.open(file.name, file.text);
  await expect(editor.status).toHaveText(outcome);
  await expect.poll(async () => (await editor.trailPicture()) === trail).toBe(true);
});

test('an SVG in millimetres comes in at its true size, and says what was skipped', async ({ editor, page }) => {
  await editor.startNew('Metres');
  await dropFile(page, 'flat.svg', 'image/svg+xml', sample('inkscape.svg'));
  const sheet = page.getByRole('dialog');
  await sheet.getByRole('combobox', { name: 'Layer 1' }).selectOption('Solid');
  await expect(sheet).toContainText(/1 path.*1 wall, 2 obstacles.*Skipped: 1 text, 1 hidden item\./);
  await editor.button('Replace the level').click();
  const { size, walls, obstacleScatter } = (await editor.savedProject()).scene;
  expectAbout(
    [size, walls[0].points],
    [
      [8, 4],
      [2, 0.5, 2, 2.5, 3, 2.5],
    ],
    1e-5,
  );
  expect(obstacleScatter).toBeUndefined();
});

test('an import is one undo, runs and fetches nothing, and a broken file leaves the scene as it was', async ({
  editor,
  page,
}) => {
  await dropFile(page, 'yard.svg', 'image/svg+xml', sample('illustrator.svg'));
  await editor.button('Add to the level').click();
  await expect(page).toHaveTitle(/Rodent/);
  await editor.expectOneUndo();
  await dropFile(page, 'map.json', 'application/json', sample('tiled.tmj'));
  await editor.button('Replace the level').click();
  await editor.expectOneUndo();

  const broken = [
    ['cut.svg', 'image/svg+xml', sample('figma.svg').subarray(0, 400), 'not well-formed'],
    ['cut.tmx', '', sample('tiled.tmx').subarray(0, 600), 'not well-formed'],
    ['plan.png', 'image/png', 'not a picture', 'Save it as PNG'],
  ];
  for (const [name, type, content, message] of broken) {
    await dropFile(page, name, type, content);
    await expect(editor.dialog).toContainText(message);
    await editor.button('Close').click();
  }
  expect((await editor.save()).text).toBe(rodentText);
});

test('an image that is too large for a link, or for the file, says what to do', async ({ editor, page }) => {
  const noise = await picture(page, 700, 700, 'noise');
  await dropFile(page, 'plan.png', 'image/png', noise);
  await expect(editor.standing).toHaveText('Edited, draft kept');
  await editor.button('Share').click();
  await expect(editor.dialog).toContainText('Send the file instead, or share it without its images.');
  await editor.button('Share without images').click();
  await expect(editor.remark).toContainText('Link copied');

  const nearlyFull = {
    ...JSON.parse(rodentText),
    name: 'Full',
    images: [{ id: 'big', data: `data:image/png;base64,${noise.toString('base64').padEnd(15_500_000)}` }],
  };
  nearlyFull.scene.groups[0].image = 'big';
  await editor.open('full.json', JSON.stringify(nearlyFull));
  await expect(page).toHaveTitle(/Full/);
  await dropFile(page, 'plan.png', 'image/png', noise);
  await expect(editor.remark).toContainText('over the limit of 16 MB. Make it smaller');
  await expect(editor.button('Undo')).toBeDisabled();
});

test("every look is its own picture in the group's colour, and an image is tinted and turned to the heading", async ({
  editor,
  page,
}) => {
  const project = JSON.parse(rodentText);
  Object.assign(project.scene.groups[0], {
    color: '#ff00ff',
    radius: 60,
    agents: [{ position: [480, 270], velocity: [0, 50] }],
  });
  await editor.open(
    'big.json',
    JSON.stringify({ ...project, name: 'Big', scene: { ...project.scene, obstacleScatter: undefined } }),
  );
  await expect(page).toHaveTitle(/Big/);
  /** How many pixels are of the colour, and how tall their box is for its width. */
  const body = () =>
    editor.preview
      .locator('canvas')
      .last()
      .evaluate((canvas) => {
        const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const pixels = Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(
          (pixel) => data[4 * pixel] === 255 && data[4 * pixel + 1] === 0 && data[4 * pixel + 2] === 255,
        );
        const span = (parts) => Math.max(...parts) - Math.min(...parts);
        return {
          count: pixels.length,
          tallness: span(pixels.map((pixel) => Math.floor(pixel / width))) / span(pixels.map((pixel) => pixel % width)),
        };
      });
  await editor.showSettings();
  const look = editor.inspector.getByRole('combobox', { name: 'Look' });
  const counts = [0];
  for (const label of ['Mouse', 'Cat', 'Fish', 'Shark', 'Bird', 'Person', 'Arrow']) {
    await look.selectOption({ label });
    await expect.poll(async () => counts.includes((await body()).count)).toBe(false);
    counts.push((await body()).count);
  }
  const buffer = await picture(page, 120, 30, 'white');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), look.focus().then(() => editor.keys('End'))]);
  await chooser.setFiles({ name: 'worm.png', mimeType: 'image/png', buffer });
  await expect.poll(async () => Math.round((await body()).tallness)).toBe(4);
  await editor.inspector.getByRole('combobox', { name: 'Image faces' }).selectOption('up');
  await expect.poll(async () => Math.round(1 / (await body()).tallness)).toBe(4);
});
