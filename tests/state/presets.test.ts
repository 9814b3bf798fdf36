// What the editor's actions do to Base, and to the preset that is chosen.

import { beforeEach, expect, test } from 'vitest';
import { setFormula } from '../../src/editor/socket-actions.ts';
import { BrainGraph } from '../../src/graph/brain-graph.ts';
import { resolveAddress } from '../../src/graph/resolve-address.ts';
import { choosePreset, loadDocument } from '../../src/state/document.ts';
import { currentBrain } from '../../src/state/focus.ts';
import { clearRemark } from '../../src/state/messages.ts';
import { editorAt } from '../../src/state/value-editor.ts';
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
