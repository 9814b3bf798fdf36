// How long after a pointer move the rodent's new trail is on the screen, beside what any paint takes in the same page.
import { withEditor } from '../scripts/with-editor.js';
import { summary } from './timing.js';

const WARM_UP = 10;
const MOVES = 100;

/** Runs in the page, before the editor. It watches the worker and the canvas, so the editor needs no probes. */
function installProbes() {
  const probe = { movedAt: 0, replied: false, done: undefined };
  window.probe = probe;
  // A task posted during a frame runs just after that frame is painted.
  const afterPaint = (then) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = then;
    channel.port2.postMessage(0);
  };
  window.addEventListener(
    'pointerrawupdate',
    ({ timeStamp }) => {
      Object.assign(probe, { movedAt: timeStamp, replied: false });
      requestAnimationFrame(() => afterPaint(() => Object.assign(probe, { anyPaint: performance.now() - timeStamp })));
    },
    true,
  );
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => Object.assign(probe, { replied: data.trail?.finished }));
    }
  };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    if (probe.replied && this.canvas === document.querySelector('.preview canvas')) {
      probe.replied = false;
      afterPaint(() => probe.done?.({ trail: performance.now() - probe.movedAt, anyPaint: probe.anyPaint }));
    }
    return clearRect.apply(this, args);
  };
}

async function measure(page) {
  const { x, y } = await page.getByRole('spinbutton', { name: 'Avoid obstacles weight' }).boundingBox();
  await page.mouse.move(x, y + 8);
  await page.mouse.down();
  const samples = [];
  for (let move = 0; move < WARM_UP + MOVES; move++) {
    await page.evaluate(() => {
      window.probe.painted = new Promise((done) => Object.assign(window.probe, { done }));
    });
    await page.mouse.move(x - 5 - (move % 80), y + 8);
    samples.push(await page.evaluate(() => window.probe.painted));
  }
  return samples.slice(WARM_UP);
}

await withEditor(async (open) => {
  const samples = await measure(await open({ probes: installProbes }));
  console.table({
    'pointer to the new trail': summary(samples.map(({ trail }) => trail)),
    'pointer to the next paint of any kind': summary(samples.map(({ anyPaint }) => anyPaint)),
  });
});
