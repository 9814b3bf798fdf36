import { expect, test } from 'vitest';
import { toggleSolo } from '../../src/editor/actions/graph-actions.ts';
import { enter, leave } from '../../src/editor/actions/subgraph-actions.ts';
import { BrainGraph } from '../../src/graph/model/brain-graph.ts';
import { currentProject, loadDocument } from '../../src/state/document.ts';
import { currentBrain, focusBrain, select, useFocus } from '../../src/state/focus.ts';
import { underSolo } from '../../src/state/solo.ts';
import { agentsAfter, at, brainOf, from, named, projectOf } from '../support.ts';
import { lastRemark } from './driving.ts';

const cruise = (id, speed) => named(id, 'cruise', { speed });
const use = (id, inputs) => named(id, 'subgraph', inputs, { subgraph: 'pair' });
const pair = {
  id: 'pair',
  subgraph: true,
  nodes: [
    cruise('slow', 1),
    cruise('fast', 10),
    cruise('loose', 7),
    named('extra', 'input', { type: 'vector' }),
    named('heavy', 'weight', { force: from('slow'), weight: 3 }),
    named('all', 'sum', { forces: [from('heavy'), from('fast'), from('extra.value')] }),
    named('force', 'result', { value: from('all') }),
  ],
};

/** We steer by 2 * (3 + 10 + 100) + 1000, and they by 3 + 10. */
function open() {
  const nodes = [
    cruise('outer', 100),
    use('inner', { extra: from('outer') }),
    named('parts', 'vector', { x: 1000 }),
    named('double', 'weight', { force: from('inner'), weight: 2 }),
    named('total', 'sum', { forces: [from('double'), from('parts.vector')] }),
  ];
  const project = projectOf(nodes, { agents: [at([0, 0])] }, {}, [
    { id: 'them', nodes: [use('inner')], agents: [at([0, 0])] },
  ]);
  loadDocument({ ...project, brains: [...project.brains, pair, brainOf('spare', [cruise('idle', 1)])] }, {});
}

const steering = (group) => agentsAfter(1, underSolo(currentProject()), group)[0].steering[0];

function solo(id) {
  select([id]);
  toggleSolo();
}

test.each([
  ['slow', 6],
  ['fast', 20],
  ['loose', 7],
])('inside a subgraph, %s runs alone through the Weights on its way, and only in that use', (id, force) => {
  open();
  expect(steering('us')).toBe(1226);
  enter(BrainGraph.of(currentBrain()).node('inner'));
  solo(id);
  expect([steering('us'), steering('them')]).toEqual([force, 13]);
  leave();
  expect([useFocus.getState().solo, steering('us')]).toEqual([undefined, 1226]);
});

test('a solo silences forces that are made of parts, and the behaviours of a subgraph that it passes through', () => {
  open();
  solo('outer');
  expect(steering('us')).toBe(200);
});

test("a subgraph that is opened from the list is soloed in the previewed group's brain", () => {
  open();
  focusBrain('pair');
  solo('slow');
  expect(steering('us')).toBe(6);
});

test('a brain that no group runs cannot be soloed, and says so', () => {
  open();
  focusBrain('spare');
  solo('idle');
  expect([useFocus.getState().solo, lastRemark()]).toEqual([undefined, expect.stringContaining('nothing to solo')]);
});
