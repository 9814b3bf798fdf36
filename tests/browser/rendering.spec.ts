import { largeRodent } from '../large-brain.js';
import { centreOf, expect, openTab, rodentText, test } from './editor.ts';

/** Stands in for React's developer tools, and notes each node or wire inside which a component has rendered. */
function watchRenders() {
  const PERFORMED_WORK = 1;
  window.rendered = new Set();
  const elementOf = (fiber) =>
    fiber.stateNode instanceof Element ? fiber.stateNode : fiber.child && elementOf(fiber.child);
  const visit = (fiber, owner) => {
    const element = fiber.memoizedProps?.id && elementOf(fiber);
    const id =
      owner ??
      (element?.closest('.react-flow__node') ?? element?.querySelector(':scope > .react-flow__edge'))?.dataset.id;
    if (id && fiber.flags & PERFORMED_WORK) window.rendered.add(id);
    if (fiber.child === fiber.alternate?.child) return;
    for (let child = fiber.child; child; child = child.sibling) visit(child, id);
  };
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_id, root) => visit(root.current),
  };
}

test('dragging one node of 300 renders only that node and its wires', async ({ context, address }) => {
  await context.addInitScript(watchRenders);
  const editor = await openTab(context, address);
  await editor.open('large.json', largeRodent(rodentText, 300));
  await expect(editor.nodes).toHaveCount(300);
  await expect(editor.status).toContainText('Reached');
  const start = await centreOf(editor.header('roam54'));
  await editor.page.mouse.move(start.x, start.y);
  await editor.page.evaluate(() => window.rendered.clear());
  await editor.drag(start, { x: start.x + 8, y: start.y + 12 });
  await expect(editor.standing).toHaveText('Edited, draft kept');
  expect(await editor.page.evaluate(() => [...window.rendered].sort())).toEqual(['roam54', 'roamWeight54.force']);
});
