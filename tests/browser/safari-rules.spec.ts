// Chromium is made to keep two of Safari's rules: a canvas cannot encode WebP, and only a gesture itself may copy.
import { inflateSync } from 'node:zlib';
import { test as base, expect, rodentText } from './editor.ts';
import { dropFile, picture } from './level-editor.ts';

function encodeNoWebp() {
  const { toBlob, toDataURL } = HTMLCanvasElement.prototype;
  const allowed = (type) => (type === 'image/webp' ? 'image/png' : type);
  HTMLCanvasElement.prototype.toBlob = function (done, type, quality) {
    toBlob.call(this, done, allowed(type), quality);
  };
  HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
    return toDataURL.call(this, allowed(type), quality);
  };
}

function copyOnlyInGestures() {
  // A tab begins as a blank page, which has no clipboard.
  if (!navigator.clipboard) return;
  // This holds while a listener runs, and through the promises that it settles at once.
  const isInGesture = () => window.event?.isTrusted && ['click', 'keydown'].includes(window.event.type);
  for (const method of ['write', 'writeText']) {
    const write = navigator.clipboard[method].bind(navigator.clipboard);
    navigator.clipboard[method] = (content) =>
      isInGesture() ? write(content) : Promise.reject(new DOMException('No gesture', 'NotAllowedError'));
  }
  // In older versions the command copies nothing without a selection.
  document.execCommand = () => false;
}

const test = base.extend({
  context: async ({ context }, use) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await context.addInitScript(encodeNoWebp);
    await context.addInitScript(copyOnlyInGestures);
    await use(context);
  },
});

async function copiedProject(page) {
  const [, packed] = (await page.evaluate(() => navigator.clipboard.readText())).split('#project=');
  return JSON.parse(inflateSync(Buffer.from(packed, 'base64url')));
}

async function storedImage(editor) {
  await expect(editor.standing).toHaveText('Edited, draft kept');
  const [{ data }] = (await editor.savedProject()).images;
  const [, type, base64] = data.split(/^data:|;base64,/);
  return { data, type, bytes: Buffer.from(base64, 'base64') };
}

/** An image file of random pixels, inside a clear margin. */
async function grain(page, options) {
  const url = await page.evaluate(({ size: [width, height], margin = 0, type, quality }) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const pixels = new ImageData(width - 2 * margin, height - 2 * margin);
    for (let at = 0; at < pixels.data.length; at++) pixels.data[at] = at % 4 === 3 ? 255 : Math.random() * 256;
    canvas.getContext('2d').putImageData(pixels, margin, margin);
    return canvas.toDataURL(type, quality);
  }, options);
  return Buffer.from(url.split(',')[1], 'base64');
}

test('Share copies its link within the click', async ({ editor, page }) => {
  await editor.button('Share').click();
  await expect(editor.remark).toContainText('Link copied');
  expect(await copiedProject(page)).toEqual(JSON.parse(rodentText));
});

test('a link that is too large leaves the clipboard alone, and the one without images is copied', async ({
  editor,
  page,
}) => {
  await editor.button('Share').click();
  await expect(editor.remark).toContainText('Link copied');
  const before = await copiedProject(page);
  await dropFile(page, 'plan.png', 'image/png', await picture(page, 700, 700, 'noise'));
  await expect(editor.standing).toHaveText('Edited, draft kept');
  await editor.button('Share').click();
  await expect(editor.dialog).toContainText('too large for a link');
  expect(await copiedProject(page)).toEqual(before);
  await editor.button('Share without images').click();
  await expect.poll(() => copiedProject(page)).not.toEqual(before);
  expect(await copiedProject(page)).not.toHaveProperty('images');
});

test('a photo that is said to be compressed is smaller', async ({ editor, page }) => {
  const photo = await grain(page, { size: [1200, 1000], type: 'image/jpeg', quality: 1 });
  await dropFile(page, 'photo.jpg', 'image/jpeg', photo);
  await expect(editor.remark).toContainText('It was compressed');
  const { type, bytes } = await storedImage(editor);
  expect(type).toBe('image/jpeg');
  expect(bytes.length).toBeLessThan(photo.length);
});

test('an image that would only grow is kept as it is, and is not said to be compressed', async ({ editor, page }) => {
  const photo = await grain(page, { size: [4200, 100], type: 'image/jpeg', quality: 0.1 });
  await dropFile(page, 'photo.jpg', 'image/jpeg', photo);
  await expect(editor.standing).toHaveText('Edited, draft kept');
  expect(await page.getByText('It was compressed').count()).toBe(0);
  expect((await storedImage(editor)).bytes.equals(photo)).toBe(true);
});

test('a sprite that is scaled down keeps its transparency', async ({ editor, page }) => {
  const buffer = await grain(page, { size: [600, 600], margin: 150 });
  await editor.showSettings();
  const look = editor.inspector.getByRole('combobox', { name: 'Look' });
  // The browser is told to hand over its file chooser while the focus moves. A key sent at once could beat that.
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), look.focus().then(() => editor.keys('End'))]);
  await chooser.setFiles({ name: 'rat.png', mimeType: 'image/png', buffer });
  const { data } = await storedImage(editor);
  const sprite = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const alphaAt = (place) => context.getImageData(place, place, 1, 1).data[3];
    return { width: image.width, corner: alphaAt(0), middle: alphaAt(128) };
  }, data);
  expect(sprite).toEqual({ width: 256, corner: 0, middle: 255 });
});
