// The drawings and diagnostics that several nodes share.

import type { Self } from '../expr/agent/self.ts';
import type { Num } from '../expr/scalar.ts';
import type { NodeState } from '../expr/state/node-state.ts';
import type { Neighbours } from './define-node.ts';

export const NEIGHBOURS_GUIDES = 'The view, and the neighbours in it.';

export function drawNeighbours(state: NodeState, self: Self, { agents, radius, angle }: Neighbours): void {
  state.drawCone(self, radius, angle);
  state.drawSensed(self, agents);
}

export function diagnoseShortSight(state: NodeState, self: Self, range: Num): void {
  const stopping = self.speed.squared().times(self.mass).over(self.maxForce.times(2));
  state.doubt(
    range.below(stopping),
    'It sees {} ahead, but at this speed the agent needs {} to stop. Let it see farther, or raise the max force.',
    range,
    stopping,
  );
}
