import { Vec, when } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { seekOffset } from '../steering.ts';
import { withinReach } from './within-reach.ts';

/** It gives a point up after this many of its turning times without getting nearer. */
const PATIENCE = 2.5;
const QUICKEST_TURN_SECONDS = 0.5;
/** Getting nearer by less than this share of its radius does not count. */
const LEAST_PROGRESS = 0.25;

export const wanderTargets = defineNode({
  type: 'wander-targets',
  title: 'Wander targets',
  icon: 'Shuffle',
  category: 'roam',
  synonyms: ['Wander2', 'random targets', 'idle'],
  summary: 'Paces about, by seeking one random nearby point after another. It turns sharply, and seldom gets far.',
  formula:
    'Seeks a random point within `range` of itself on each axis. A point beyond a solid wall or edge, or where its body would overlap one or an obstacle, is brought back to half of the way that is clear. It picks another within `acceptRadius` of it, or after 2.5 seconds (longer for a heavy agent) of getting no nearer.',
  guides: 'The point, and its acceptance radius.',
  isRandom: true,
  inputs: {
    range: input.length('Range', 100, 'How far away, on each axis, the next point can be.'),
    acceptRadius: input.length('Accept', 15, 'This near, it counts as there.'),
  },
  outputs: { force: 'vector' },
  build({ range, acceptRadius }, self, state) {
    const oldPoint = new Vec(state.recall('x'), state.recall('y'));
    const oldDistance = self.offsetTo(oldPoint).length();
    const turnSeconds = self.mass.times(self.maxSpeed.over(self.maxForce).max(1)).max(QUICKEST_TURN_SECONDS);
    const isOutOfReach = state.recall('stalled').above(turnSeconds.times(PATIENCE));
    const picks = state.isFirstThink().or(oldDistance.atMost(acceptRadius)).or(isOutOfReach);

    const step = new Vec(state.random('x'), state.random('y')).map((draw) => draw.times(2).minus(1).times(range));
    const point = when(picks, withinReach(self, self.position.plus(step)), oldPoint);
    const offset = self.offsetTo(point);
    const gains = picks.or(offset.length().below(state.recall('nearest').minus(self.radius.times(LEAST_PROGRESS))));
    state.keep('x', point.x);
    state.keep('y', point.y);
    state.keep('nearest', gains.pick(offset.length(), state.recall('nearest')));
    state.keep('stalled', gains.pick(0, state.recall('stalled').plus(self.dt)));
    state.drawPoint(self.position.plus(offset));
    state.drawRing(self.position.plus(offset), acceptRadius);
    return { force: seekOffset(self, offset) };
  },
});
