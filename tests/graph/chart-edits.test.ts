import { expect, test } from 'vitest';
import {
  changeTransition,
  raiseTransition,
  removeState,
  renameState,
  renameTransition,
  startIn,
} from '../../src/graph/edit/chart-edits.ts';
import { renameNode } from '../../src/graph/edit/rename.ts';
import { group } from '../../src/graph/subgraphs/group.ts';
import { parseProject, serializeProject } from '../../src/index.ts';
import { agentsAfter, example } from '../support.ts';

const inputsOf = ({ nodes }, id) => nodes.find((node) => node.id === id).inputs;
const problemsOf = (project) => parseProject(serializeProject(project)).problems;
const [guard] = example('guard').brains;
const [mouse] = example('forager').brains;

test('a renamed state takes its wires, its transitions, and all that names it', () => {
  const presets = [{ id: 'slow', set: { 'guard.mind.chase/speed': 0.2, 'guard.alarm.state': 'chase' } }];
  const trials = [{ id: 'one', group: 'guards', state: 'chase', vary: { 'guard.mind.chase/speed': [0, 1] } }];
  const renamed = renameState({ ...example('guard'), presets, trials }, 'guard', 'mind', 'chase', 'hunt');
  expect(problemsOf(renamed)).toEqual([]);
  expect(serializeProject({ ...renamed, description: undefined })).not.toContain('chase');
  const calmer = renameState(example('forager'), 'mouse', 'mood', 'panic', 'bolt');
  expect(inputsOf(calmer.brains[0], 'panicking').value).toEqual({ from: 'mood.bolt/active' });
});

test('what names a state that another node still has is left alone', () => {
  const project = example('guard');
  project.brains.push({ ...guard, id: 'twin' });
  expect(inputsOf(renameState(project, 'guard', 'mind', 'chase', 'hunt').brains[0], 'alarm').state).toBe('chase');
});

test('so do a renamed transition and a renamed signal', () => {
  const renamed = renameNode(
    renameTransition(example('guard'), 'guard', 'mind', 'loses', 'lost'),
    'guard',
    'thiefAt',
    'spot',
  );
  expect(problemsOf(renamed)).toEqual([]);
  expect(inputsOf(renamed.brains[0], 'mind')).toMatchObject({
    'lost/after': 0.5,
    'lost/when': { from: 'sees.target' },
  });
  expect(inputsOf(renamed.brains[0], 'told').signal).toBe('spot');
});

test('a removed state takes its transitions and its wires, in and out', () => {
  const { transitions, ...rest } = inputsOf(removeState(guard, 'mind', 'search'), 'mind');
  expect(transitions).toEqual([{ id: 'spots', from: ['patrol'], to: 'chase' }]);
  expect(Object.keys(rest)).toEqual(['states', 'patrol/force', 'patrol/speed', 'chase/force', 'spots/when']);
  expect(inputsOf(removeState(mouse, 'mood', 'panic'), 'panicking').value).toBeUndefined();
});

test('a transition that comes to wait drops its wire, and the order can be changed', () => {
  const waiting = changeTransition(mouse, 'mood', 'safe', { on: 'after', from: null });
  const { states, transitions, ...sockets } = inputsOf(
    startIn(raiseTransition(waiting, 'mood', 'safe'), 'mood', 'panic'),
    'mood',
  );
  expect([states, transitions[0]]).toEqual([['panic', 'forage'], { id: 'safe', to: 'forage', on: 'after' }]);
  expect(sockets).not.toHaveProperty('safe/when');
});

test('a States node in a subgraph runs as it did, and is still the state of its agents', () => {
  const project = example('forager');
  const grouped = group(project, project.brains[0], new Set(['mood', 'flee', 'wander', 'nose'])).project;
  expect(problemsOf(grouped)).toEqual([]);
  expect(agentsAfter(900, grouped, 'mice')).toEqual(agentsAfter(900, project, 'mice'));
});
