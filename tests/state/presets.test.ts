// What the editor's actions do to Base, and to the preset that is chosen.

import { beforeEach, describe, expect, test } from 'vitest';
import { deleteSelection, dissolveSelection } from '../../src/editor/actions/graph-actions.ts';
import { setFormula } from '../../src/editor/actions/socket-actions.ts';
import { groupSelection, ungroupSelection } from '../../src/editor/actions/subgraph-actions.ts';
import { wireId } from '../../src/editor/cards/sockets.ts';
import { tryWire } from '../../src/editor/wiring/wire-actions.ts';
import { applyPreset } from '../../src/graph/address/preset-edits.ts';
import { labelRefusal } from '../../src/graph/address/presets.ts';
import { resolveAddress } from '../../src/graph/address/resolve-address.ts';
import { checkProject } from '../../src/graph/check/check-project.ts';
import { appended } from '../../src/graph/edit/scene-edits.ts';
import { parseProject } from '../../src/graph/file/open.ts';
import { serializeProject } from '../../src/graph/file/save.ts';
import { withSpawnArea } from '../../src/graph/level/scenery.ts';
import { BrainGraph } from '../../src/graph/model/brain-graph.ts';
import { newProject } from '../../src/graph/model/new-project.ts';
import { createSimulation } from '../../src/library/create-simulation.ts';
import { choosePreset, editBase, endGesture, loadDocument } from '../../src/state/document.ts';
import { currentBrain, select } from '../../src/state/focus.ts';
import { clearRemark } from '../../src/state/messages.ts';
import { addBrain, addPreset } from '../../src/state/project-actions.ts';
import { editorAt } from '../../src/state/value-editor.ts';
import { withValueAt } from '../../src/values/json.ts';
import { at, from, node, projectOf } from '../support.ts';
import { base, lastRemark, shown } from './driving.ts';

const FORMULA = 'main.formula.formula';
const nodes = [
  node('formula', { formula: 'a * 2', a: 5 }),
  node('cruise', { speed: from('formula.result') }),
  node('wander', { radius: 11 }),
];
const shownNode = (id) => BrainGraph.of(currentBrain()).node(id);
const inBase = (address) => resolveAddress(base(), address).value;

function open(set) {
  loadDocument({ ...projectOf(nodes, { agents: [at([1, 2])] }), presets: [{ id: 'p', set }] }, {});
  choosePreset('p');
}

beforeEach(clearRemark);

test('a Formula with the same names goes into the preset', () => {
  open({});
  setFormula(shownNode('formula'), 'a * 3');
  expect([shown(FORMULA), inBase(FORMULA), lastRemark()]).toEqual(['a * 3', 'a * 2', undefined]);
});

test('a Formula with other names goes into Base, and says so', () => {
  open({ [FORMULA]: 'a * 3' });
  setFormula(shownNode('formula'), 'a * b');
  expect([shown(FORMULA), inBase(FORMULA), lastRemark()]).toEqual([
    'a * b',
    'a * b',
    expect.stringContaining('in Base'),
  ]);
});

test("an edit leaves the preset's other entries as they were written, and none of them reaches Base", () => {
  const set = { [FORMULA]: 'a + c', 'main.wander.radius': 11, 'scene.groups.us.agents.0.position.x': 9 };
  open(set);
  const before = base();
  editorAt(['scene', 'seed']).onChange(4);
  expect(base()).toEqual({ ...before, presets: [{ id: 'p', set: { ...set, 'scene.seed': 4 } }] });
});

const RADIUS = 'main.wander.radius';
const JITTER = 'main.wander.jitter';
const wireInto = (input) => ({ from: { node: 'formula', output: 'result' }, to: { node: 'wander', input } });
const unwirings = {
  'cutting the wires': () => {
    select([], ['radius', 'jitter'].map(wireInto).map(wireId));
    deleteSelection();
  },
  'deleting their source': () => {
    select(['formula']);
    deleteSelection();
  },
  'dissolving their source': () => {
    select(['formula']);
    dissolveSelection();
  },
};

describe.each([undefined, 'p'])('wired under the preset %s', (presetId) => {
  test.each(Object.keys(unwirings))('numbers come back after %s, in Base and in the preset', (way) => {
    open({ [RADIUS]: 22, [JITTER]: 33 });
    editBase((project) => ({
      ...project,
      trials: [{ id: 'trial', group: 'us', vary: { [JITTER]: [1, 2] } }],
      preview: { sliders: [{ label: 'Radius', address: RADIUS, range: [1, 2] }] },
    }));
    const before = base();
    choosePreset(presetId);
    for (const input of ['radius', 'jitter']) tryWire(wireInto(input));

    const { project, problems } = parseProject(serializeProject(base()));
    expect(problems).toEqual([]);
    const steering = (preset) => {
      const simulation = createSimulation(project, { preset });
      simulation.step(5);
      return simulation.agents('us')[0].steering;
    };
    expect(steering('p')).toEqual(steering(undefined));
    expect(() => createSimulation(project).set(RADIUS, 1)).toThrow('It is wired');

    loadDocument(project, {});
    choosePreset(presetId);
    unwirings[way]();
    expect(BrainGraph.of(base().brains[0]).node('wander').inputs).toEqual({ radius: 11 });
    for (const part of ['presets', 'trials', 'preview']) expect(base()[part]).toEqual(before[part]);
  });
});

describe('a wired number that is put in a subgraph', () => {
  const wanderInputs = () => BrainGraph.of(base().brains[0]).node('wander').inputs;
  function groupWired(...inputs) {
    open({ [RADIUS]: 22 });
    editBase((project) => ({
      ...project,
      trials: [{ id: 'trial', group: 'us', vary: { [RADIUS]: [1, 2] } }],
      preview: { sliders: [{ label: 'Radius', address: RADIUS, range: [1, 2] }] },
    }));
    const before = base();
    for (const input of inputs) tryWire(wireInto(input));
    select(['wander']);
    groupSelection();
    endGesture();
    return before;
  }
  const ungroup = () => {
    select(['group']);
    ungroupSelection();
  };
  const unwire = unwirings['deleting their source'];

  test.each([
    ['before', [unwire, ungroup]],
    ['after', [ungroup, unwire]],
  ])('comes back, with its presets and ranges, if it is unwired %s it is taken out', (_, steps) => {
    const before = groupWired('radius');
    for (const step of steps) step();
    expect([wanderInputs(), lastRemark()]).toEqual([{ radius: 11 }, undefined]);
    for (const part of ['presets', 'trials', 'preview']) expect(base()[part]).toEqual(before[part]);
  });

  test('is in its socket once the use is unwired, and so is a default', () => {
    groupWired('radius');
    unwire();
    choosePreset('p');
    expect([inBase('main.group.result'), shown('main.group.result')]).toEqual([11, 22]);
    groupWired('jitter');
    unwire();
    expect(inBase('main.group.result')).toBe(90);
  });

  test('cannot come back from a socket that it shares, and ungrouping says so', () => {
    groupWired('radius', 'jitter');
    unwire();
    ungroup();
    expect(lastRemark()).toContain('behind the wires of wander.radius');
  });
});

test('Apply to Base takes the values that wait behind a wire too', () => {
  open({ [RADIUS]: 22 });
  editBase((project) => appended(project, ['presets'], { id: 'other', set: {} }));
  tryWire(wireInto('radius'));
  editBase((project) => applyPreset(project, project.presets[0]));
  unwirings['deleting their source']();
  expect([inBase(RADIUS), base().presets]).toEqual([22, [{ id: 'other', set: { [RADIUS]: 11 } }]]);
});

test('a preset that is written for an input with a plain wire is still a problem', () => {
  open({ 'main.cruise.speed': 1 });
  editorAt(['scene', 'seed']).onChange(4);
  expect(checkProject(base())).toMatchObject([{ cause: expect.stringContaining('It is wired') }]);
});

test('no two presets get one name', () => {
  loadDocument(newProject('px'), {});
  for (let count = 0; count < 2; count++) addPreset();
  editBase((project) => withValueAt(project, ['presets', 0], undefined));
  addPreset();
  const { presets } = base();
  expect(presets.map(({ label }) => label)).toEqual(['Preset 2', 'Preset 3']);
  expect(['preset 2', 'Base', 'Preset 3', 'Quick'].map((label) => labelRefusal(presets, presets[1], label))).toEqual([
    'The name "preset 2" is taken.',
    'The name "Base" is taken.',
    undefined,
    undefined,
  ]);
});

test('a copy of a brain, or of a group for a second spawn area, has the values that each preset shows', () => {
  const set = { 'main.wander.jitter': 10, 'scene.groups.us.mass': 3, 'scene.groups.us.scatter.count': 9 };
  loadDocument({ ...projectOf([node('wander')], { scatter: { count: 2 } }), presets: [{ id: 'calm', set }] }, {});
  choosePreset('calm');
  addBrain('main');
  editBase((project) => withSpawnArea(project, 0, { count: 4, area: [0, 0, 9, 9] }));
  expect(['main2.wander.jitter', 'scene.groups.us2.mass', 'scene.groups.us2.scatter.count'].map(shown)).toEqual([
    10, 3, 4,
  ]);
});
