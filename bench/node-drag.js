// The frames of dragging one node, in a graph of 300 beside the rodent's 9. The preview is paused in both.
import { readFileSync } from 'node:fs';
import { withEditor } from '../scripts/with-editor.js';
import { largeRodent } from '../tests/large-brain.js';
import { dropProject } from './support.js';
import { summary } from './timing.js';

const ROUNDS = 4;
const WARM_UP = 10;
const FRAMES = 60;

/** Runs in the page. It moves the node once in each frame, and gives the frames' lengths. */
async function dragInPage({ warmUp, frames }) {
  const header = document.querySelector('[data-id="wander"] .node-header');
  const { x, y } = header.getBoundingClientRect();
  const send = (target, type, offset) =>
    target.dispatchEvent(
      new MouseEvent(type, { bubbles: true, view: window, clientX: x + 2 + offset, clientY: y + 2 }),
    );
  const nextFrame = () => new Promise(requestAnimationFrame);
  const samples = [];
  send(header, 'mousedown', 0);
  await nextFrame();
  for (let frame = 0; frame < warmUp + frames; frame++) {
    const start = performance.now();
    send(window, 'mousemove', 5 + (frame % 30));
    await nextFrame();
    samples.push(performance.now() - start);
  }
  const moved = header.getBoundingClientRect().x !== x;
  send(window, 'mousemove', 0);
  send(window, 'mouseup', 0);
  if (!moved) throw new Error('The node did not move.');
  return samples.slice(warmUp);
}

async function openWith(open, nodeCount) {
  const page = await open({ reducedMotion: 'reduce' });
  await dropProject(page, largeRodent(readFileSync('examples/rodent.json', 'utf8'), nodeCount));
  await page
    .locator('.react-flow__node-node')
    .nth(nodeCount - 1)
    .waitFor();
  return page;
}

await withEditor(async (open) => {
  const sides = { '9 nodes': await openWith(open, 9), '300 nodes, all in view': await openWith(open, 300) };
  const samples = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, page] of Object.entries(sides))
      samples[name].push(...(await page.evaluate(dragInPage, { warmUp: WARM_UP, frames: FRAMES })));
  }
  const rows = Object.entries(samples).map(([name, times]) => [`a frame of a drag, ${name}`, summary(times)]);
  console.table(Object.fromEntries(rows));
  console.log(`Ratio of the medians: ${(rows[1][1]['median ms'] / rows[0][1]['median ms']).toFixed(2)}`);
});
