// What is pasted does what was copied, or the editor says how it differs.

import { beforeEach, expect, test, vi } from 'vitest';
import { copySelection } from '../../src/editor/actions/clipboard-actions.ts';
import { deleteSelection, nodeEditor } from '../../src/editor/actions/graph-actions.ts';
import { enter, leave } from '../../src/editor/actions/subgraph-actions.ts';
import { withAddress } from '../../src/graph/address/address.ts';
import { BrainGraph } from '../../src/graph/model/brain-graph.ts';
import { newProject } from '../../src/graph/model/new-project.ts';
import { choosePreset, editBase, loadDocument } from '../../src/state/document.ts';
import { currentBrain, select } from '../../src/state/focus.ts';
import { clearRemark } from '../../src/state/messages.ts';
import { at, from, named, node, projectOf } from '../support.ts';
import { base, lastRemark, paste, shown } from './driving.ts';

vi.mock('../../src/ui/clipboard.ts', () => import('./fake-clipboard.ts'));

const roam = {
  id: 'roam',
  subgraph: true,
  label: 'Roam',
  nodes: [
    named('reach', 'input', { value: 100 }),
    named('wild', 'input', { value: 45 }),
    node('wander', { distance: from('reach.value'), jitter: from('wild.value'), radius: 20 }),
    named('force', 'result', { value: from('wander') }),
  ],
};

function sample() {
  const nodes = [
    node('nearest', { group: 'cats' }),
    named('pace', 'parameter', { value: 50, max: 200 }),
    node('cruise', { speed: { from: 'pace.value', unwired: 75 } }),
    node('weight', { weight: 2 }),
    named('use', 'subgraph', { reach: 150, wild: 10 }, { subgraph: 'roam' }),
  ];
  const project = projectOf(nodes, { agents: [at([0, 0])] }, {}, [{ id: 'cats' }]);
  const presets = [
    { id: 'p', set: { 'main.weight.weight': 3, 'roam.wander.radius': 25, 'main.use.reach': 200 } },
    { id: 'q', set: { 'main.weight.weight': 4 } },
  ];
  return { ...project, brains: [...project.brains, roam], presets };
}

async function copy(presetId, ...ids) {
  choosePreset(presetId);
  select(ids);
  await copySelection();
}

function valuesByPreset(address) {
  return [undefined, 'p', 'q'].map((presetId) => {
    choosePreset(presetId);
    return shown(address);
  });
}

beforeEach(() => {
  loadDocument(sample(), {});
  clearRemark();
});

test("a group that the scene lacks is sensed by nobody, and not swapped for the agent's own", async () => {
  await copy(undefined, 'nearest');
  loadDocument(newProject('px'), {});
  paste();
  expect([shown('brain.nearest.group'), lastRemark()]).toEqual([[], expect.stringContaining('no group "cats"')]);
});

test('in metres, a socket or a Parameter that feeds a length is converted, and one that feeds an angle is not', async () => {
  await copy(undefined, 'use', 'pace', 'cruise');
  loadDocument({ ...newProject('m'), presets: [{ id: 'p', set: {} }] }, {});
  paste();
  const addresses = [
    'brain.use.reach',
    'brain.use.wild',
    'roam.reach.value',
    'roam.wild.value',
    'brain.pace',
    'brain.pace.max',
  ];
  expect(addresses.map(shown)).toEqual([3, 10, 2, 45, 1, 4]);
  expect(BrainGraph.of(currentBrain()).node('cruise').inputs.speed.unwired).toBe(1.5);
  expect(base().presets[0].set).toEqual({ 'brain.use.reach': 4, 'roam.wander.radius': 0.5 });
});

test('another project gets the values that were shown, inside a subgraph too, and hears of those left behind', async () => {
  await copy('p', 'weight', 'use');
  loadDocument(newProject('px'), {});
  paste();
  expect(['brain.weight.weight', 'brain.use.reach', 'roam.wander.radius'].map(shown)).toEqual([3, 200, 25]);
  expect(lastRemark()).toBe('Values from 1 preset have no place here, and were left out.');
});

test.each([
  [undefined, undefined, undefined],
  ['p', 'p', undefined],
  ['p', undefined, 'Copied under p. Here the copies show the values that they have in Base.'],
  ['p', 'q', 'Copied under p. Here the copies show the values that they have in q.'],
  [undefined, 'q', 'Copied under Base. Here the copies show the values that they have in q.'],
])('copied under %s and pasted under %s, Base and each preset keep their own values', async (copied, pasted, said) => {
  await copy(copied, 'weight', 'use');
  choosePreset(pasted);
  paste();
  expect(valuesByPreset('main.weight2.weight')).toEqual([2, 3, 4]);
  expect(valuesByPreset('roam.wander.radius')).toEqual([20, 25, 20]);
  expect([base().brains.length, lastRemark()]).toEqual([3, said]);
});

test('a preset that is renamed between the copy and the paste still gets its values', async () => {
  await copy('p', 'weight');
  editBase((project) => ({ ...project, presets: [{ ...project.presets[0], label: 'Bold' }, project.presets[1]] }));
  paste();
  expect([valuesByPreset('main.weight2.weight'), lastRemark()]).toEqual([[2, 3, 4], undefined]);
});

test('a use that was copied before an edit inside its subgraph is another use of that subgraph', async () => {
  await copy(undefined, 'use');
  enter();
  nodeEditor('wander', ['inputs', 'radius']).onChange(21);
  select(['wild']);
  deleteSelection();
  leave();
  paste();
  expect(base().brains.map(({ id }) => id)).toEqual(['main', 'catsBrain', 'roam']);
  expect(BrainGraph.of(currentBrain()).node('use2').inputs).toEqual({ reach: 150 });
  expect(lastRemark()).toContain('Roam has been edited since');
});

test("a stranger with the name of one of the project's subgraphs gets a name of its own, once", async () => {
  await copy(undefined, 'use');
  loadDocument(withAddress(sample(), 'roam.wander.radius', 99), {});
  paste();
  expect(lastRemark()).toBe('This project has another Roam, so the pasted one is Roam 2.');
  paste();
  expect(base().brains.flatMap(({ label }) => label ?? [])).toEqual(['Roam', 'Roam 2']);
  expect(valuesByPreset('roam2.wander.radius')).toEqual([20, 25, 20]);
});

test('a node that was cut gets its range and its slider back, and a mere copy gets neither', async () => {
  const address = 'main.weight.weight';
  const trials = [{ id: 'trial', group: 'us', vary: { [address]: [2, 7] } }];
  const preview = { sliders: [{ label: 'Weight', address, range: [0, 9] }] };
  loadDocument({ ...sample(), trials, preview }, {});
  await copy(undefined, 'weight');
  deleteSelection();
  expect(base().preview.sliders).toEqual([]);
  for (let pastes = 0; pastes < 2; pastes++) {
    paste();
    expect([base().trials, base().preview]).toEqual([trials, preview]);
  }
});
