import { zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { stationVelocity, track } from '../steering.ts';

export const patrol = defineNode({
  type: 'patrol',
  title: 'Patrol',
  icon: 'Repeat',
  category: 'follow',
  synonyms: ['waypoints', 'guard route'],
  summary:
    'Walks to each point of a path in turn, and waits at each. It goes round a closed path, and to and fro on an open one. It never gives up on a point that it cannot reach.',
  formula:
    'Keeps station on one point until it has been within `acceptRadius` of it for `wait` seconds, and then on the next.',
  guides: 'The point that it is making for.',
  inputs: {
    path: input.path('Path', "Which of the scene's paths."),
    wait: input.seconds('Wait', 2, 'How long it stays at each point.'),
    acceptRadius: input.length('Accept', 15, 'This near, it counts as there.'),
  },
  outputs: { force: 'vector' },
  build({ path, wait, acceptRadius }, self, state) {
    if (!path) return { force: zero };
    const stops = path.closed ? path.count : path.count.minus(1).times(2);
    const stop = state.recall('stop').modulo(stops);
    const offset = self.offsetTo(path.waypoint(stop.below(path.count).pick(stop, stop.negated().plus(stops))));
    const isThere = offset.length().atMost(acceptRadius);
    const waited = state.recall('waited').plus(isThere.pick(self.dt, 0));
    const movesOn = waited.above(wait);
    state.keep('stop', movesOn.pick(stop.plus(1), stop));
    state.keep('waited', movesOn.pick(0, waited));
    state.drawRing(self.position.plus(offset), acceptRadius);
    return { force: track(self, state.desire(stationVelocity(self, offset, zero))) };
  },
});
