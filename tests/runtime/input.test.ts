import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSimulation } from '../../src/library/create-simulation.ts';
import { at, from, mix, node, projectOf, seeded } from '../support.ts';

const followed = { targets: [{ id: 'spot', position: [0, 0], follows: 'pointer' }] };
const chaser = projectOf(
  [
    node('target', { name: 'spot' }),
    node('seek', { target: from('target.target') }),
    node('keys'),
    ...mix({ seek: 1, keys: 1 }),
  ],
  { agents: [at([50, 50])] },
  followed,
);

test('whatever is input, stepped and restored, the recording is what a plain list keeps, and replays the run', () => {
  const part = fc.constantFrom({ keys: [1, 0] }, { keys: [1, 0] }, { keys: [0, 1] }, { pointer: [9, 9] });
  const action = fc.oneof(
    { arbitrary: part, weight: 4 },
    { arbitrary: fc.constantFrom(1, 1, 2), weight: 4 },
    fc.constantFrom('keep', 'back'),
  );
  const property = fc.property(fc.array(action, { minLength: 40, maxLength: 80 }), (actions) => {
    const simulation = createSimulation(chaser);
    let plain = { step: 0, entries: {} };
    let kept = [simulation.snapshot(), structuredClone(plain)];
    for (const next of actions) {
      if (next === 'keep') {
        kept = [simulation.snapshot(), structuredClone(plain)];
      } else if (next === 'back') {
        simulation.restore(kept[0]);
        plain = structuredClone(kept[1]);
      } else if (typeof next === 'number') {
        simulation.step(next);
        plain.step += next;
      } else {
        simulation.input(next);
        plain.entries[plain.step] = { step: plain.step, ...plain.entries[plain.step], ...next };
      }
    }
    expect(simulation.recording()).toEqual(Object.values(plain.entries));
    const replayed = createSimulation(chaser, { replay: simulation.recording() });
    replayed.step(plain.step);
    expect(replayed.agents('us')).toEqual(simulation.agents('us'));
  });
  fc.assert(property, seeded(100));
});

test('a game that keeps no recording moves the same, and is told that there is none', () => {
  const [usual, forgetful] = [true, false].map((recordsInput) => createSimulation(chaser, { recordsInput }));
  for (const simulation of [usual, forgetful])
    for (let frame = 0; frame < 30; frame++) {
      simulation.input(frame === 3 ? { keys: [1, 1] } : { pointer: [frame, 0] });
      simulation.step();
    }
  expect(forgetful.agents('us')).toEqual(usual.agents('us'));
  expect(() => forgetful.recording()).toThrow('recordsInput: false');
});
