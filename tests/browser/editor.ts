// Drives the built editor as a user does: with the pointer and the keys, through what is on the screen.
import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { preview } from 'vite';

export { expect };

/** The editor has no frames, so axe need not open a second page to gather their results. */
export const axeOn = (page) => new AxeBuilder({ page }).setLegacyMode();

export async function centreOf(locator) {
  await expect(locator).toBeVisible();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

class Editor {
  constructor(page) {
    this.page = page;
    this.status = page.getByTestId('preview-status');
    this.graph = page.getByRole('region', { name: 'Brain', exact: true });
    this.preview = page.getByRole('region', { name: 'Preview' });
    this.inspector = page.getByRole('region', { name: 'Inspector' });
    this.remark = page.getByTestId('remark');
    this.standing = page.getByTestId('standing');
    this.notices = page.getByRole('banner').getByRole('alert');
    this.options = page.locator('[cmdk-item]');
    this.dialog = page.getByRole('alertdialog');
    this.nodes = page.locator('.react-flow__node-node');
    this.wires = page.locator('.react-flow__edge');
  }

  node(id) {
    return this.page.locator(`.react-flow__node[data-id="${id}"]`);
  }

  header(id) {
    return this.node(id).locator('.node-header, .pill > svg');
  }

  /** A word that starts with a colon is typed, and any other is pressed. */
  async keys(...keys) {
    for (const key of keys)
      await (key.startsWith(':')
        ? this.page.keyboard.type(key.slice(1))
        : this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta')));
  }

  async startNew(unit = 'Pixels') {
    await this.menu('File', 'New…');
    await this.dialog.getByRole('button', { name: unit }).click();
    await expect(this.nodes).toHaveCount(1);
  }

  /** The first brain's nodes by id, as Save gives them. */
  async savedNodes() {
    return Object.fromEntries((await this.savedProject()).brains[0].nodes.map((node) => [node.id, node]));
  }

  /** Undoes one step, which must be the only one. */
  async expectOneUndo() {
    await this.button('Undo').click();
    await expect(this.button('Undo')).toBeDisabled();
    expect((await this.save()).text).toBe(rodentText);
  }

  async setWeight(weight) {
    await this.type(this.field('Seek weight'), weight);
    await expect(this.standing).toHaveText('Edited, draft kept');
  }

  field(name, within = this.graph) {
    return within.getByRole('spinbutton', { name, exact: true });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async menu(title, item) {
    await this.page.getByRole('menuitem', { name: title, exact: true }).click();
    await this.page.getByRole('menu').getByRole('menuitem', { name: item, exact: true }).click();
  }

  async openExample(title) {
    await this.button('Gallery').click();
    await this.page.getByRole('dialog').getByRole('button', { name: title, exact: true }).click();
  }

  /** Opens the scene's settings in the inspector, unless they are there. */
  async showSettings() {
    const button = this.button('Scene settings');
    if ((await button.getAttribute('aria-pressed')) !== 'true') await button.click();
    await expect(this.inspector.getByRole('heading', { name: 'Scene settings' })).toBeVisible();
  }

  /** Leaves the button down. */
  async dragWithoutRelease(start, end) {
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 6 });
  }

  async drag(start, end) {
    await this.dragWithoutRelease(start, end);
    await this.page.mouse.up();
  }

  async dropFromPalette(title, x, y, kind = this.nodes) {
    const count = await kind.count();
    const search = this.page.getByRole('textbox', { name: 'Search the nodes' });
    const item = this.page.getByRole('navigation').getByRole('button', { name: title, exact: true });
    const isFolded = !(await item.isVisible());
    if (isFolded) await search.fill(title);
    await item.scrollIntoViewIfNeeded();
    await this.drag(await centreOf(item), { x, y });
    if (isFolded) await search.press('Escape');
    await expect(kind).toHaveCount(count + 1);
  }

  socket(id, side, name) {
    return this.node(id).locator(`.react-flow__handle.${side}[data-handleid="${name}"]`);
  }

  async wire(source, output, target, input) {
    await this.drag(
      await centreOf(this.socket(source, 'source', output)),
      await centreOf(this.socket(target, 'target', input)),
    );
  }

  /** Ticks a group in the menu on a node's face, or unticks it. */
  async tickGroup(id, name) {
    await this.node(id).locator('.groups-menu').click();
    await this.page.getByRole('menuitemcheckbox', { name, exact: true }).click();
  }

  async type(field, text) {
    await field.click();
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  /** The pixels of the scenery and the trail. */
  trailPicture() {
    return this.preview
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  }

  /** Where an agent of this colour is drawn, in the units of a fitted scene of this size. */
  async placeOf(color, size) {
    const [x, y] = await this.preview
      .locator('canvas')
      .last()
      .evaluate((element, wanted) => {
        const { data, width } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
        const matches = (pixel) =>
          data[4 * pixel + 3] === 255 && wanted.every((part, channel) => data[4 * pixel + channel] === part);
        // A trail is thin, so a pixel counts only inside a patch of the colour.
        const isInPatch = (pixel) => [0, -2, 2, -2 * width, 2 * width].every((step) => matches(pixel + step));
        const pixels = Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(isInPatch);
        const mean = (measure) => pixels.reduce((total, pixel) => total + measure(pixel), 0) / pixels.length;
        const box = element.getBoundingClientRect();
        return [box.x + mean((pixel) => pixel % width), box.y + mean((pixel) => Math.floor(pixel / width))];
      }, color);
    const [origin, unit] = [await this.scenePoint(0, 0, size), await this.scenePoint(1, 1, size)];
    return [(x - origin.x) / (unit.x - origin.x), (y - origin.y) / (unit.y - origin.y)];
  }

  /** Where a point of the scene is on the screen, while the view is fitted. */
  async scenePoint(x, y, [width, height] = [960, 540]) {
    const box = await this.preview.locator('canvas').first().boundingBox();
    const zoom = Math.min((box.width - 28) / width, (box.height - 28) / height);
    // The scene is as near to the middle of the whole pane as it fits.
    const pane = await this.preview.boundingBox();
    const middle = Math.max(pane.x + pane.width / 2, box.x + 14 + (zoom * width) / 2);
    return { x: middle + (x - width / 2) * zoom, y: box.y + box.height / 2 + (y - height / 2) * zoom };
  }

  async downloadFrom(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
  }

  save() {
    return this.downloadFrom(() => this.button('Save').click());
  }

  async savedProject() {
    return JSON.parse((await this.save()).text);
  }

  async open(name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.menu('File', 'Open…')]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
  }
}

export const rodentText = readFileSync('examples/rodent.json', 'utf8');
export const CLEAN_RUN = 'Reached in 10.4 s, 0 contacts';

export async function openTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  const editor = new Editor(page);
  await expect(editor.nodes.first()).toBeVisible();
  return editor;
}

/** No test can press the buttons of a system dialog, so the browser is made one of those that download instead. */
function withoutFilePickers() {
  window.showOpenFilePicker = undefined;
  window.showSaveFilePicker = undefined;
}

/** Every test fails on an error in the console of any tab, or on a request that leaves this computer's test servers. */
export const test = base.extend({
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await preview({ logLevel: 'error', preview: { port: 0, host: '127.0.0.1' } });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],
  /** A test that causes a fault on purpose puts a pattern for it in this list. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  expectedFaults: ({}, use) => use([]),
  context: async ({ context, expectedFaults }, use) => {
    const faults = [];
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on(
      'request',
      (request) => /^(blob:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    await context.addInitScript(withoutFilePickers);
    await use(context);
    expect(faults.filter((fault) => !expectedFaults.some((pattern) => pattern.test(fault)))).toEqual([]);
  },
  editor: async ({ page, address }, use) => {
    await page.goto(address);
    const editor = new Editor(page);
    await expect(editor.status).toHaveText(CLEAN_RUN);
    await use(editor);
  },
});
