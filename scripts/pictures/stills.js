// Each of these sets the editor up as a page of the manual describes it, and gives a picture.
import sharp from 'sharp';

/** @import { Driver } from './driver.js' */

/** The examples of the README's collage, each with the time at which it is shown. */
const COLLAGE = { kitchen: 5, school: 5, crowd: 10, squad: 8 };
const COLLAGE_CELL = { width: 720, height: 410 };
/** In pixels from the stage's corner. */
const DOOR_OF_GO_TO = { x: 285, y: 110 };

/** @param {Driver} editor */
async function inspectWeakAvoid(editor) {
  await editor.setAvoidWeight(0.5);
  await editor.page.keyboard.press('i');
  await editor.page.locator('.contact-mark').first().click();
}

/** @param {Driver} editor */
async function importCellar(editor) {
  await editor.openExample('guard');
  const choosing = editor.choose('Scene', 'Import a level');
  const [chooser] = await Promise.all([editor.page.waitForEvent('filechooser'), choosing]);
  await chooser.setFiles(['docs/levels/cellar.tmx', 'docs/levels/cellar.png']);
}

/** @param {Driver} editor */
async function collage(editor) {
  const cells = [];
  for (const [id, seconds] of Object.entries(COLLAGE)) {
    await editor.openExample(id);
    await editor.playTo(seconds);
    cells.push(
      await sharp(await editor.savedPng())
        .resize(COLLAGE_CELL)
        .toBuffer(),
    );
  }
  return sharp(cells, { join: { across: 2 } });
}

/** @type {Record<string, (editor: Driver) => Promise<ReturnType<typeof sharp>>>} */
export const STILLS = {
  'scenes.jpg': collage,
  async 'editor.png'(editor) {
    await editor.selectNode('avoid');
    return sharp(await editor.screenshot());
  },
  async 'gallery.png'(editor) {
    await editor.page.keyboard.press('g');
    return sharp(await editor.screenshot(editor.sheet));
  },
  async 'raid.png'(editor) {
    await editor.openExample('raid');
    await editor.playTo(9);
    return sharp(await editor.screenshot());
  },
  async 'gate.png'(editor) {
    await editor.openExample('gate');
    await editor.playTo(11);
    return sharp(await editor.savedPng()).resize(900);
  },
  async 'go-to.png'(editor) {
    await editor.openExample('go-to');
    const stage = editor.page.getByRole('application', { name: /^The scene/ });
    await stage.click({ position: DOOR_OF_GO_TO });
    return sharp(await editor.screenshot());
  },
  async 'import.png'(editor) {
    await importCellar(editor);
    return sharp(await editor.screenshot(editor.sheet));
  },
  async 'inspect-contact.png'(editor) {
    await inspectWeakAvoid(editor);
    await editor.selectNode('avoid');
    await editor.press('Longer arrows');
    return sharp(await editor.screenshot());
  },
  async 'inspect-future.png'(editor) {
    await inspectWeakAvoid(editor);
    await editor.press('Pin');
    await editor.preview.getByRole('slider').fill('90');
    await editor.settle();
    await editor.setAvoidWeight(6);
    return sharp(await editor.screenshot(editor.preview));
  },
  async 'level-tools.jpg'(editor) {
    await editor.openExample('kitchen');
    await editor.playTo(5);
    await editor.press('Edit level');
    await editor.page.getByRole('region', { name: 'Level tools' }).getByRole('button', { name: /field/i }).click();
    return sharp(await editor.screenshot(editor.preview));
  },
  async 'states.png'(editor) {
    await editor.openExample('guard');
    await editor.press('Open States');
    await editor.playTo(9);
    return sharp(await editor.screenshot());
  },
  async 'trials.png'(editor) {
    await editor.setAvoidWeight(0.5);
    await editor.page.keyboard.press('t');
    await editor.page.getByText('Fails (100 seeds run)').waitFor();
    return sharp(await editor.screenshot(editor.page.getByRole('region', { name: 'Drawer' })));
  },
};
