import { expect, test } from 'vitest';
import { EXAMPLE_IDS as ids } from '../../src/app/gallery/examples.ts';
import { boxesOf, isFrameKey } from '../../src/editor/placing/boxes.ts';
import { linked } from '../../src/graph/subgraphs/link.ts';
import { catalogue } from '../../src/nodes/catalogue.ts';
import { fullScene } from '../../src/scene/defaults.ts';
import { example, exampleFiles } from '../support.ts';
import { play } from './play.ts';

test('the gallery holds every example once, and they use every behaviour and blend', () => {
  expect(ids.map((id) => `${id}.json`).sort()).toEqual(exampleFiles.toSorted());
  const used = new Set(ids.flatMap((id) => example(id).brains.flatMap(({ nodes }) => nodes.map(({ type }) => type))));
  expect(
    catalogue
      .filter(({ outputs }) => outputs.force)
      .map(({ type }) => type)
      .filter((type) => !used.has(type)),
  ).toEqual([]);
});

test.each(ids)('%s still has its agents in view after 60 s, in every preset', (id) => {
  const [width, height] = fullScene(example(id)).size;
  // The view leaves this margin round the scene, and the rodent circles a cheese that is near the edge.
  const margin = id === 'rodent' ? 26 : 0;
  for (const preset of [undefined, ...(example(id).presets ?? []).map((other) => other.id)]) {
    const outside = Object.values(play(id, 60, { preset }).at(-1))
      .flat()
      .filter(({ position: [x, y] }) => x < -margin || y < -margin || x > width + margin || y > height + margin);
    expect(outside, preset).toEqual([]);
  }
});

test.each(ids)('%s has a caption, and each brain has comments and nothing that overlaps', (id) => {
  expect(example(id).description).toBeTruthy();
  for (const brain of linked(example(id)).brains) {
    expect(brain.notes.length * brain.frames.length).toBeGreaterThan(0);
    const boxes = [...boxesOf(brain)].filter(([key]) => !isFrameKey(key));
    const overlap = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect(
      boxes.filter(([key, box]) => boxes.some(([other, otherBox]) => other !== key && overlap(box, otherBox))),
    ).toEqual([]);
  }
});
