import { expect, test } from 'vitest';
import { changeBetween } from '../../src/compiler/change.ts';
import { agentsAfter, example, node } from '../support.ts';

const nodeOf = (project, id) => project.brains[0].nodes.find((candidate) => candidate.id === id);

const EDITS = [
  ['a new name', 'none', (project) => Object.assign(project, { name: 'Other' })],
  ['a moved node', 'none', (project) => Object.assign(nodeOf(project, 'seek'), { at: [9, 9], label: 'Go' })],
  ['a longer trail', 'framing', (project) => Object.assign(project, { preview: { seconds: 77 } })],
  ['a colour', 'looks', (project) => Object.assign(project.scene.groups[0], { color: '#123456' })],
  ['ticked guides', 'looks', (project) => Object.assign(nodeOf(project, 'wander'), { guides: true })],
  ['a loose node', 'looks', (project) => project.brains[0].nodes.push(node('cruise'))],
  ['a weight', 'steering', (project) => Object.assign(nodeOf(project, 'wanderWeight').inputs, { weight: 2 })],
  ['a muted node', 'steering', (project) => Object.assign(nodeOf(project, 'seek'), { muted: true })],
  ['a top speed', 'steering', (project) => Object.assign(project.scene.groups[0], { maxSpeed: 7 })],
  ['a moved target', 'steering', (project) => Object.assign(project.scene.targets[0], { position: [1, 1] })],
  ['a seed', 'restart', (project) => Object.assign(project.scene, { seed: 123 })],
];

test.each(EDITS)('%s is a change of the kind "%s", and the run agrees', (_, kind, edit) => {
  const [before, after] = [example('rodent'), example('rodent')];
  edit(after);
  expect(changeBetween(before, after).kind).toBe(kind);
  const [endBefore, endAfter] = [before, after].map((project) => JSON.stringify(agentsAfter(60, project, 'mice')));
  expect(endAfter !== endBefore).toBe(kind === 'steering' || kind === 'restart');
});

test('a restart names its cause', () => {
  const after = example('rodent');
  after.scene.stepsPerSecond = 30;
  expect(changeBetween(example('rodent'), after)).toEqual({ kind: 'restart', cause: 'the step rate' });
});
