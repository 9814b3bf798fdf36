// How soon the editor shows an edit while it plays a flock of 10,000, beside one of 300.
import { withEditor } from '../scripts/with-editor.js';
import { dropProject } from './support.js';
import { summary } from './timing.js';
import { flock } from './workloads.js';

const EDITS = 40;

/** Runs in the page. It gives the time from each press of a key on a weight to the frame after the number has changed. */
async function editInPage(edits) {
  const field = document.querySelector('[aria-label="Cohesion weight"]');
  const times = [];
  field.focus();
  for (let edit = 0; edit < edits; edit++) {
    // A key is pressed at any moment, so the wait for the page to be free counts.
    const pressedAt = performance.now() + 100;
    await new Promise((resolve) => setTimeout(resolve, 100));
    const [before, key] = [field.value, edit % 2 ? 'ArrowDown' : 'ArrowUp'];
    for (const type of ['keydown', 'keyup']) field.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (field.value === before) throw new Error('The weight did not change.');
    times.push(performance.now() - pressedAt);
  }
  return times;
}

await withEditor(async (open) => {
  const rows = {};
  for (const count of [300, 10_000]) {
    const page = await open();
    await dropProject(page, JSON.stringify(flock(count, 'wrap')));
    await page
      .getByTestId('preview-status')
      .getByText(/^[1-9].* agents/)
      .waitFor();
    rows[`from a key to its paint, ${count} agents`] = summary(await page.evaluate(editInPage, EDITS));
    console.log(await page.getByTestId('preview-status').textContent());
    await page.close();
  }
  console.table(rows);
});
