// Drives the level tools in the scene's own units.
import { expect } from './editor.ts';

export class LevelEditor {
  constructor(editor, size = [960, 540]) {
    this.editor = editor;
    this.size = size;
    this.bar = editor.page.getByRole('region', { name: 'Level tools' });
  }

  async open() {
    await this.editor.button('Edit level').click();
    await this.settle();
    return this;
  }

  /** The panes resize as the tools open, and the canvas follows. */
  async settle() {
    await expect(this.bar).toBeVisible();
    const boxOf = (selector) => this.editor.preview.locator(selector).first().boundingBox();
    await expect
      .poll(async () => Math.abs((await boxOf('canvas')).height - (await boxOf('.level-surface')).height))
      .toBeLessThan(1);
    await this.editor.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  at([x, y]) {
    return this.editor.scenePoint(x, y, this.size);
  }

  tool(name) {
    return this.bar.getByRole('button', { name, exact: true }).click();
  }

  field(name) {
    return this.editor.field(name, this.bar);
  }

  async click(...places) {
    for (const place of places) {
      const { x, y } = await this.at(place);
      await this.editor.page.mouse.click(x, y);
    }
  }

  async drag(start, end) {
    await this.editor.drag(await this.at(start), await this.at(end));
  }

  async scene() {
    return (await this.editor.savedProject()).scene;
  }
}

/** Each file is its name, its type and its content. */
export async function dropFiles(page, ...files) {
  await page.evaluate(
    (encoded) => {
      const dataTransfer = new DataTransfer();
      for (const [name, type, base64] of encoded)
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name, { type }),
        );
      window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    files.map(([name, type, content]) => [name, type, Buffer.from(content).toString('base64')]),
  );
}

export const dropFile = (page, ...file) => dropFiles(page, file);

/** A PNG: one colour, or noise, which does not compress. */
export async function picture(page, width, height, color) {
  const url = await page.evaluate(
    ([across, down, fillStyle]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: across, height: down });
      const context = Object.assign(canvas.getContext('2d'), { fillStyle });
      context.fillRect(0, 0, across, down);
      if (fillStyle === 'noise') {
        const pixels = context.getImageData(0, 0, across, down);
        for (let at = 0; at < pixels.data.length; at++) pixels.data[at] = at % 4 === 3 ? 255 : Math.random() * 256;
        context.putImageData(pixels, 0, 0);
      }
      return canvas.toDataURL();
    },
    [width, height, color],
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

export function expectAbout(actual, expected, within) {
  const [found, wanted] = [[actual].flat(3), [expected].flat(3)];
  expect(
    found.length === wanted.length && found.every((part, index) => Math.abs(part - wanted[index]) <= within),
    `${found} should be ${wanted}`,
  ).toBe(true);
}
