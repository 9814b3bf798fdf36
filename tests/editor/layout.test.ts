import { expect, test } from 'vitest';
import { viewBrain } from '../../src/editor/canvas/brain-view.ts';
import { nodeSize } from '../../src/editor/cards/node-rows.ts';
import { aligned } from '../../src/editor/placing/align.ts';
import { frameKeys, heldBy } from '../../src/editor/placing/frames.ts';
import { layOut } from '../../src/editor/placing/layout.ts';
import { tidied } from '../../src/editor/placing/tidy.ts';
import { removeNodes } from '../../src/graph/edit/brain-edits.ts';
import { BrainGraph } from '../../src/graph/model/brain-graph.ts';
import { wiresInto } from '../../src/graph/model/wires.ts';
import { example, exampleFiles, from, named, projectOf, times } from '../support.ts';

function overlapping(nodes) {
  const boxes = nodes.map((node) => ({ id: node.id, x: node.position[0], y: node.position[1], ...nodeSize(node) }));
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  return boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlap(box, other))).map(({ id }) => id);
}

function expectTidy(project) {
  const { nodes } = layOut(project).brains[0];
  const lefts = new Map(nodes.map(({ id, position }) => [id, position[0]]));
  expect(overlapping(nodes)).toEqual([]);
  const graph = BrainGraph.of({ id: '', nodes });
  // One wire of a loop through a States node has to run backwards.
  const closesLoop = ({ from, to }) =>
    graph.node(from.node).type === 'states' && graph.upstream([graph.node(from.node)]).includes(graph.node(to.node));
  const wires = nodes.flatMap(wiresInto).filter((wire) => !closesLoop(wire));
  expect(wires.filter((wire) => lefts.get(wire.from.node) >= lefts.get(wire.to.node))).toEqual([]);
}

test('nodes with no position are laid out from left to right, with no overlap', () => {
  const rodent = example('rodent');
  for (const node of rodent.brains[0].nodes) delete node.position;
  expectTidy(rodent);
  expectTidy(projectOf([named('constructor', 'seek')]));
  expectTidy(
    projectOf(times(4000, (index) => named(`n${index}`, 'weight', index ? { force: from(`n${index - 1}`) } : {}))),
  );
});

test('placed nodes stay, and a new one goes clear of them', () => {
  const rodent = example('rodent');
  const placed = [...rodent.brains[0].nodes];
  rodent.brains[0].nodes.push(named('extra', 'cruise'));
  const { nodes } = layOut(rodent).brains[0];
  expect(nodes.slice(0, -1)).toEqual(placed);
  expect(overlapping(nodes)).toEqual([]);
});

test('deleting a behaviour leaves the others their colours', () => {
  const { nodes } = viewBrain({}, removeNodes(example('rodent').brains[0], new Set(['wander'])), []);
  expect(nodes.find(({ node }) => node.id === 'avoid').origin.tint).toBe(2);
});

test("a behaviour's colour and name go through its Weight to the Sum", () => {
  const views = new Map(viewBrain({}, example('rodent').brains[0], []).nodes.map((view) => [view.node.id, view]));
  expect(Object.values(views.get('sum').feeds)).toEqual([
    { node: 'seek', title: 'Seek', tint: 0 },
    { node: 'wander', title: 'Wander', tint: 1 },
    { node: 'avoid', title: 'Avoid obstacles', tint: 2 },
  ]);
});

test.each(exampleFiles)(
  'tidying %s leaves no overlap, wires that run forwards, and frames with their nodes',
  (file) => {
    for (const brain of example(file.replace('.json', '')).brains) {
      const tidy = tidied(brain, new Set(brain.nodes.map(({ id }) => id)));
      expectTidy({ brains: [tidy] });
      const members = (version) => frameKeys(brain).map((key) => heldBy({ ...version, notes: [] }, key));
      expect(members(tidy)).toEqual(members(brain));
    }
  },
);

test('aligning nodes that stand in a row stacks them, and covers none', () => {
  const { nodes } = aligned(example('rodent').brains[0], new Set(['cheese', 'seek']), 'left');
  // Seek slides past Wander and Avoid, which ends at 306, and keeps 16 clear of it.
  expect(nodes.slice(0, 2).map(({ position }) => position)).toEqual([
    [0, 0],
    [0, 322],
  ]);
});
