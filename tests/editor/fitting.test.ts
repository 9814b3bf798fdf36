import { expect, test } from 'vitest';
import { fittingWires } from '../../src/editor/wiring/fitting.ts';

test("a state's socket is offered the force of a behaviour", () => {
  const mind = { id: 'mind', type: 'states', inputs: { states: ['calm'] } };
  const socket = { node: 'mind', input: 'calm/force' };
  expect(fittingWires(socket, mind, { id: 'roam', type: 'wander' })).toEqual([
    { from: { node: 'roam', output: 'force' }, to: socket },
  ]);
});
