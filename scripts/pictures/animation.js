// The README's animation: Avoid's weight is dragged to 0 and back, and the trail follows.
import sharp from 'sharp';

/** @import { Driver } from './driver.js' */

/** The whole window is shown this wide, which is about the width of a README. */
const WIDTH = 1000;
const DRAG_PIXELS = 120;
const STEPS = 30;
/** In milliseconds. */
const DELAYS = { step: 70, rest: 1300 };
const REDRAW_MILLISECONDS = 150;

/** A screenshot has no pointer, so the page is given one. */
function drawPointer() {
  const pointer = document.createElement('div');
  pointer.style.cssText = 'position: fixed; z-index: 99; pointer-events: none; translate: -50% -10%';
  pointer.innerHTML =
    '<svg width="40" height="30" viewBox="0 0 32 24"><path d="M2 12l8-8v5h12V4l8 8-8 8v-5H10v5z" stroke="white" stroke-width="1.5"/></svg>';
  document.body.append(pointer);
  window.addEventListener('pointermove', ({ clientX, clientY }) =>
    Object.assign(pointer.style, { left: `${clientX}px`, top: `${clientY}px` }),
  );
}

/**
 * Slow near a weight of 0, where the trail changes most.
 * @param {number} step
 */
function pixelsAt(step) {
  return DRAG_PIXELS * Math.sin((Math.PI / 2) * (step / STEPS));
}

/** @param {Driver} editor */
export async function dragAnimation(editor) {
  const { page } = editor;
  /** @type {Buffer[]} */
  const frames = [];
  /** @type {number[]} */
  const delay = [];
  /** @param {number} milliseconds */
  const keepFrame = async (milliseconds) => {
    await page.waitForTimeout(REDRAW_MILLISECONDS);
    frames.push(
      await sharp(await page.screenshot())
        .resize(WIDTH)
        .toBuffer(),
    );
    delay.push(milliseconds);
  };
  await page.evaluate(drawPointer);
  const box = await editor.avoidWeight.boundingBox();
  if (!box) throw new Error("Avoid's weight is not on the screen.");
  const [x, y] = [box.x + box.width / 2, box.y + box.height - 2];
  await page.mouse.move(x, y);
  await editor.settle();
  await keepFrame(DELAYS.rest);
  await page.mouse.down();
  for (let step = 1; step < 2 * STEPS; step++) {
    await page.mouse.move(x - pixelsAt(step), y);
    await keepFrame(step === STEPS ? DELAYS.rest : DELAYS.step);
  }
  return sharp(frames, { join: { animated: true } }).gif({ delay, loop: 0, dither: 0, interFrameMaxError: 4 });
}
