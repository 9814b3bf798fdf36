import { expect, test } from 'vitest';
import { blendIn, displacedForce } from '../../src/graph/edit/blend.ts';
import { withSolo } from '../../src/graph/edit/solo.ts';
import { dissolveNodes, insertInWire, moveWire } from '../../src/graph/edit/wire-edits.ts';
import { brainOf, expectNear, firstSteering, from, mix, named, node } from '../support.ts';

const wire = (source, target, input = 'force', index = undefined) => ({
  from: { node: source, output: 'force' },
  to: { node: target, input, index },
});
const inputsOf = ({ nodes }, id) => nodes.find((candidate) => candidate.id === id).inputs;

test('blending two bare behaviours gives each a Weight, and a third joins their Sum', () => {
  const blend = (brain, id) => blendIn(brain, wire(id, 'mover'), displacedForce(brain, wire(id, 'mover')));
  const blended = blend(blend(brainOf('main', [node('wander'), node('cruise'), node('seek')]), 'wander'), 'cruise');
  expect(inputsOf(blended, 'mover')).toEqual({ force: from('sum') });
  expect(inputsOf(blended, 'sum').forces).toEqual(['seekWeight', 'wanderWeight', 'cruiseWeight'].map(from));
  expect(inputsOf(blended, 'cruiseWeight')).toEqual({ force: from('cruise') });
});

test('a force is blended in before Keep clear, and a wire to Face displaces nothing', () => {
  const brain = brainOf('main', [node('wander'), node('seek'), node('keep-clear', { force: from('seek') })]);
  const blended = blendIn(brain, wire('wander', 'mover'), displacedForce(brain, wire('wander', 'mover')));
  expect([inputsOf(blended, 'mover'), inputsOf(blended, 'keep-clear')]).toEqual([
    { force: from('keep-clear') },
    { force: from('sum') },
  ]);
  expect(displacedForce(brain, wire('wander', 'mover', 'face'))).toBeUndefined();
});

test('nothing is displaced by a force that already holds the present one', () => {
  const brain = brainOf('main', [node('weight', { force: from('seek') }), node('seek')]);
  expect(displacedForce(brain, wire('weight', 'mover'))).toBeUndefined();
  expect(displacedForce(brain, wire('seek', 'mover'))).toBeUndefined();
});

test('a wire moved within a list reorders it, and one moved out closes it up', () => {
  const brain = brainOf('main', [node('weight'), node('priority', { forces: ['a', 'b', 'c'].map(from) })]);
  const first = wire('a', 'priority', 'forces', 0);
  expect(inputsOf(moveWire(brain, first, wire('a', 'priority', 'forces', 3)), 'priority').forces).toEqual(
    ['b', 'c', 'a'].map(from),
  );
  expect(inputsOf(moveWire(brain, first, wire('a', 'weight')), 'priority').forces).toEqual(['b', 'c'].map(from));
});

test('only a node that both takes and gives what a wire carries goes into it', () => {
  const brain = brainOf('main', [node('sum'), node('seek'), node('wander'), node('cruise')]);
  expect(inputsOf(insertInWire(brain, 'sum', wire('cruise', 'mover')), 'sum')).toEqual({ forces: [from('cruise')] });
  expect(['seek', 'wander'].map((id) => insertInWire(brain, id, wire('cruise', 'mover')))).toEqual([
    undefined,
    undefined,
  ]);
});

test('dissolving rejoins through a chain, spreads a Sum into a list, and joins nothing that does not fit', () => {
  const brain = brainOf('main', [
    node('target'),
    node('seek', { target: from('target.target') }),
    node('wander'),
    ...mix({ seek: 1, wander: 1 }),
    node('budget', { forces: [[1, 2], from('mix')] }),
  ]);
  const forcesWithout = (...ids) => inputsOf(dissolveNodes(brain, new Set(ids)), 'budget').forces;
  expect(forcesWithout('mix', 'seekWeight')).toEqual([[1, 2], from('seek'), from('wanderWeight')]);
  expect(forcesWithout('mix', 'seekWeight', 'seek')).toEqual([[1, 2], from('wanderWeight')]);
});

test('a solo keeps its Weight and silences the rest, and one that is not in use goes straight in', () => {
  const cruise = (id, speed) => named(id, 'cruise', { speed });
  const brain = brainOf('main', [
    cruise('slow', 10),
    cruise('fast', 100),
    cruise('loose', 7),
    ...mix({ slow: 3, fast: 1 }),
  ]);
  const steeringOf = (id) => {
    const [{ nodes }] = withSolo({ brains: [brain] }, brain, [id]).brains;
    const last = named('last', 'weight', inputsOf({ nodes }, 'mover'));
    return firstSteering([...nodes.slice(0, -1), last], { agents: [{ position: [0, 0] }] });
  };
  expectNear(steeringOf('slow'), [30, 0]);
  expectNear(steeringOf('loose'), [7, 0]);
});
