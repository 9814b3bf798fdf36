import { CLEAN_RUN, centreOf, expect, rodentText, test } from './editor.ts';

test('an unknown node is a placeholder that keeps its wires and values through edits', async ({ editor }) => {
  const inputs = { keenness: 7, scent: { from: 'cheese.target' } };
  await editor.open(
    'odd.json',
    rodentText.replace('"type": "wander"', `"type": "sniff", "inputs": ${JSON.stringify(inputs)}`),
  );
  await expect(editor.wires).toHaveCount(9);
  const start = await centreOf(editor.header('wander'));
  await editor.drag(start, { x: start.x - 30, y: start.y });
  await expect(editor.inspector).toContainText('keenness 7');
  await editor.keys('Mod+d', 'Escape', 'l');
  const { wander, wander2, wanderWeight } = await editor.savedNodes();
  expect([wander.inputs, wander2.inputs, wanderWeight.inputs.force]).toEqual([
    inputs,
    inputs,
    { from: 'wander.force' },
  ]);
});

test('a crash in a panel leaves the document and the other panels, and offers a restart', async ({
  editor,
  page,
  expectedFaults,
}) => {
  expectedFaults.push(/on purpose/);
  await editor.setWeight('2');
  await editor.showSettings();
  await page.evaluate(() => {
    const { ResizeObserver } = window;
    window.mend = () => Object.assign(window, { ResizeObserver }).name;
    window.ResizeObserver = function broken() {
      throw new Error('Broken on purpose');
    };
  });
  // Another brain gets a new canvas, which needs an observer.
  await editor.button('Duplicate the brain').click();
  await expect(page.locator('.crash')).toContainText('The graph has crashed');
  await expect(editor.status).toContainText('Reached');
  expect((await editor.downloadFrom(() => editor.button('Download the project').click())).text).toContain(
    '"weight": 2',
  );
  await page.evaluate(() => window.mend());
  await editor.button('Restart it').click();
  await expect(editor.field('Seek weight')).toHaveValue('2');
  await expect(editor.button('Undo')).toBeEnabled();
});

test('a crash in the worker leaves the document, and offers a restart', async ({ editor, page, expectedFaults }) => {
  expectedFaults.push(/on purpose/);
  await page
    .workers()
    .at(-1)
    .evaluate(() => {
      self.postMessage = () => {
        throw new Error('Broken on purpose');
      };
    });
  await editor.setWeight('2');
  await expect(editor.preview).toContainText('The preview failed, and your project is intact');
  await editor.button('Restart it').click();
  await expect(editor.preview).not.toContainText('failed');
  await expect(editor.status).not.toHaveText(CLEAN_RUN);
  await expect(editor.field('Seek weight')).toHaveValue('2');
});

test('a scene too heavy for real time says so, still takes edits, and can be stopped', async ({ editor, page }) => {
  await editor.openExample('Flock of 300');
  await expect(editor.status).toContainText('300 agents');
  await editor.button('Play').click();
  await editor.showSettings();
  await editor.type(editor.field('Agent count', editor.inspector), '60000');
  await expect(editor.preview).toContainText('too heavy to run in real time', { timeout: 40_000 });
  await editor.button('Stop it').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(editor.status).not.toContainText('Running at');
  await editor.type(editor.field('Agent count', editor.inspector), '50');
  await expect(editor.preview).toContainText('The preview is stopped');
  await editor.button('Restart it').click();
  await expect(editor.status).toContainText(/[1-9]\.\d s, 50 agents/);
});
