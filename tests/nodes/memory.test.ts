import { expect, test } from 'vitest';
import { createSimulation } from '../../src/index.ts';
import { at, average, from, least, most, named, node, projectOf, STEP_RATES } from '../support.ts';
import { valuesOf } from './probe.ts';

const eachSecond = (port, nodes, steps) => valuesOf(port, nodes, steps, undefined, { stepsPerSecond: 1 });
const ofTime = (text) => [node('time'), named('given', 'formula', { formula: text, t: from('time.time') })];
const given = from('given.result');
const bits = (values) => values.map(Number).join('');

test('Previous closes a loop, and nothing else does', () => {
  const counter = (type) => [
    named('kept', type, { value: from('add.result'), ...(type === 'previous' && { start: 10 }) }),
    node('add', { a: from(`kept.${type === 'previous' ? type : 'result'}`), b: 1 }),
  ];
  expect(eachSecond('add.result', counter('previous'), 3)).toEqual([11, 12, 13]);
  expect(() => eachSecond('add.result', counter('hold'), 3)).toThrow(/cycle.*Only a Previous/);
});

test.each(STEP_RATES)('Smooth closes 63%% of a gap in its time, at %i steps a second', (stepsPerSecond) => {
  const values = valuesOf(
    'smooth.result',
    [...ofTime('t > 0'), node('smooth', { value: given, seconds: 0.5 })],
    stepsPerSecond / 2 + 1,
    undefined,
    { stepsPerSecond },
  );
  expect(values.at(-1)).toBeCloseTo(1 - Math.exp(-1), 10);
});

test('Smooth can fall more slowly than it rises', () => {
  const values = eachSecond(
    'smooth.result',
    [...ofTime('t < 1'), node('smooth', { value: given, seconds: 1, fall: 4 })],
    2,
  );
  expect(values).toEqual([1, expect.closeTo(Math.exp(-0.25), 10)]);
});

test('Timer, Cooldown, Latch and Hold', () => {
  expect(bits(eachSecond('timer.done', [...ofTime('t != 3'), node('timer', { running: given })], 7))).toBe('0110011');
  expect(valuesOf('timer.done', [node('timer', { duration: 1 })], 61).indexOf(true)).toBe(59);
  expect(
    bits(eachSecond('cooldown.fires', [...ofTime('t != 3'), node('cooldown', { trigger: given, seconds: 3 })], 9)),
  ).toBe('100010010');
  const hill = ofTime('4 - abs(t - 4)');
  expect(bits(eachSecond('latch.isOn', [...hill, node('latch', { value: given, on: 3, off: 1 })], 9))).toBe(
    '000111100',
  );
  expect(bits(eachSecond('latch.isOn', [...hill, node('latch', { value: given, on: 1, off: 3 })], 9))).toBe(
    '111000011',
  );
  expect(
    eachSecond('hold.result', [...ofTime('t == 2'), node('hold', { value: from('time.time'), sample: given })], 5),
  ).toEqual([0, 0, 2, 2, 2]);
});

test('Time and Touching', () => {
  expect(
    valuesOf('time.sinceThink', [node('time')], 4, { agents: [at([0, 0])], thinkEvery: 2 }, { stepsPerSecond: 1 }),
  ).toEqual([1, 1, 2, 2]);
  const scene = { stepsPerSecond: 1, obstacles: [{ position: [21, 0], radius: 10 }] };
  expect(bits(valuesOf('touching.touching', [node('touching')], 3, { agents: [at([0, 0], [3, 0])] }, scene))).toBe(
    '001',
  );
});

function crowdSignal(nodes, port, count = 4000) {
  const project = projectOf([], { scatter: { count } });
  project.brains[0].nodes.push(...nodes, named('shown', 'signal', { value: from(port) }));
  const simulation = createSimulation(project);
  const next = () => {
    simulation.step();
    return simulation.agents('us').map(({ signals }) => signals.shown);
  };
  return { simulation, next };
}

test('Random has its shape, and is drawn for each think or once for each agent', () => {
  const draws = (inputs) => crowdSignal([node('random', { middle: 5, spread: 2, ...inputs })], 'random.value').next;
  const [uniform, normal, fixed] = [draws({}), draws({ shape: 'normal' }), draws({ per: 'agent' })];
  const [flat, bell] = [uniform(), normal()];
  expect([least(flat), most(flat), average(flat)]).toEqual([3, 7, 5].map((value) => expect.closeTo(value, 1)));
  expect(Math.sqrt(average(bell.map((value) => (value - 5) ** 2)))).toBeCloseTo(2, 1);
  expect(average(bell.map((value) => Math.abs(value - 5) < 2))).toBeCloseTo(0.683, 1);
  expect(uniform()).not.toEqual(flat);
  expect(fixed()).toEqual(fixed());
});

test('Noise drifts smoothly over its whole range', () => {
  const values = valuesOf('noise.value', [node('noise', { size: 10, seconds: 0.5 })], 3000);
  // An eased step is at its steepest 1.5 times as steep as a straight one.
  expect(most(values.slice(1).map((value, index) => Math.abs(value - values[index])))).toBeLessThanOrEqual(
    (1.5 * 20) / 30,
  );
  expect(most(values.map(Math.abs))).toBeLessThanOrEqual(10);
  expect(most(values) - least(values)).toBeGreaterThan(17);
});

test('a parameter is set by address or for one agent, spread out, and kept in range', () => {
  const { simulation, next } = crowdSignal([named('hunger', 'parameter')], 'hunger.value', 3);
  expect(next()).toEqual([0.5, 0.5, 0.5]);
  simulation.setOwnParameter(2, 'hunger', 0.9);
  simulation.setOwnParameter(3, 'hunger', 40);
  simulation.set('main.hunger', 0.25);
  expect(next()).toEqual([0.25, 0.9, 1]);
  for (const index of [2, 3]) simulation.setOwnParameter(index, 'hunger', null);
  simulation.set('main.hunger.spread', 0.1);
  const spread = next();
  expect(new Set(spread).size).toBe(3);
  expect(most(spread.map((value) => Math.abs(value - 0.25)))).toBeLessThanOrEqual(0.1);
  expect(() => simulation.set('main.hungr', 1)).toThrow('Did you mean "hunger"?');
  expect(() => simulation.setOwnParameter(1, 'hungr', 1)).toThrow('Did you mean "hunger"?');
  expect(() => simulation.setOwnParameter(4, 'hunger', 1)).toThrow('no agent with the handle 4');
  expect(() => simulation.setOwnParameter(1, 'hunger', Number.NaN)).toThrow('finite');
  expect(next()).toEqual(spread);
});

test('a signal is a yes or no if its wire is, and needs no way to the Mover', () => {
  const nodes = [node('body'), node('compare', { a: from('body.index'), is: 'equal to', b: 1 })];
  expect(crowdSignal(nodes, 'compare.result', 3).next()).toEqual([false, true, false]);
});
