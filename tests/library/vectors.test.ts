// Points go into a brain by Vector parameters, and come out by Signals.
import { expect, test } from 'vitest';
import { createSimulation, parseProject, serializeProject } from '../../src/index.ts';
import { at, from, named, node, projectOf } from '../support.ts';

function echoing(inputs = {}, signalInputs = {}) {
  const nodes = [
    node('self'),
    named('noise', 'vector-parameter', inputs),
    named('heard', 'signal', { value: from('noise.value'), ...signalInputs }),
    named('isAlert', 'signal', { value: from('noise.isOwn') }),
    node('seek', { target: from('noise.value') }),
  ];
  return projectOf(nodes, { agents: [at([10, 20]), at([30, 40])] });
}

function heardAfterStep(simulation) {
  simulation.step();
  return simulation
    .handles('us')
    .map((agent) => [simulation.vectorSignal(agent, 'heard'), simulation.signal(agent, 'isAlert')]);
}

test('a game sets a vector parameter for all or for one, and reads it back from a signal', () => {
  const simulation = createSimulation(echoing());
  const [first] = simulation.handles('us');
  simulation.set('main.noise', [5, 6]);
  simulation.setOwnParameter(first, 'noise', [-7, 8]);
  expect(heardAfterStep(simulation)).toEqual([
    [[-7, 8], true],
    [[5, 6], false],
  ]);
  expect(simulation.agent(first)).toMatchObject({ signals: { isAlert: true }, vectorSignals: { heard: [-7, 8] } });
  simulation.setOwnParameter(first, 'noise', null);
  expect(heardAfterStep(simulation)[0]).toEqual([[5, 6], false]);
});

test('one that is wired gives the wire to those with no value of their own', () => {
  const simulation = createSimulation(echoing({ value: from('self.position') }));
  simulation.setOwnParameter(simulation.handles('us')[0], 'noise', [1, 2]);
  expect(heardAfterStep(simulation).map(([heard]) => heard)).toEqual([
    [1, 2],
    [30, 40],
  ]);
});

test('a number and a vector are not taken for each other', () => {
  const simulation = createSimulation(echoing());
  const [agent] = simulation.handles('us');
  expect(() => simulation.setOwnParameter(agent, 'noise', 3)).toThrow('is an [x, y] of finite numbers, not 3');
  expect(() => simulation.signal(agent, 'heard')).toThrow('read it with vectorSignal');
  expect(() => simulation.vectorSignal(agent, 'isAlert')).toThrow('is not a vector');
});

test('a tint on a vector is warned of', () => {
  const { problems } = parseProject(serializeProject(echoing({}, { tint: '#ff0000' })));
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('tints nothing')]);
});
