// The user's moves that the pictures are made of.
/** @import { Locator, Page } from '@playwright/test' */

/** Long enough for a trail to be drawn again, and for the panes to find their sizes. */
const SETTLING_MILLISECONDS = 700;

export class Driver {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.preview = page.getByRole('region', { name: 'Preview' });
    this.sheet = page.getByRole('dialog');
    this.avoidWeight = page.getByRole('spinbutton', { name: 'Avoid obstacles weight' }).first();
  }

  settle() {
    return this.page.waitForTimeout(SETTLING_MILLISECONDS);
  }

  /** @param {string} name */
  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** @param {string} title @param {string} item */
  async choose(title, item) {
    await this.page.getByRole('menuitem', { name: title, exact: true }).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** @param {string} id */
  selectNode(id) {
    return this.page.locator(`[data-id="${id}"] .node-header`).click();
  }

  /** @param {string} id */
  async openExample(id) {
    await this.page.goto(`${this.page.url().split('#')[0]}#example=${id}`);
    await this.settle();
  }

  /** @param {number} weight */
  async setAvoidWeight(weight) {
    await this.avoidWeight.fill(String(weight));
    await this.avoidWeight.press('Enter');
  }

  /**
   * Plays a live run up to a time, and pauses it there.
   * @param {number} seconds
   */
  async playTo(seconds) {
    await this.press('Play');
    await this.page.waitForFunction(
      (time) => Number.parseFloat(document.querySelector('[data-testid="preview-status"]')?.textContent ?? '') >= time,
      seconds,
    );
    await this.press('Pause');
  }

  /** @param {Page | Locator} part */
  async screenshot(part = this.page) {
    await this.page.mouse.move(0, 0);
    await this.settle();
    return part.screenshot();
  }

  /** The path of the preview's picture, as the editor saves it. */
  async savedPng() {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.choose('Run', 'Save the preview as PNG'),
    ]);
    return download.path();
  }
}
