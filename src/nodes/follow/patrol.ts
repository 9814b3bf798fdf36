import { Target } from '../../expr/agent/target.ts';
import { no, yes } from '../../expr/scalar.ts';
import { when, zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { stationVelocity, track } from '../steering.ts';
import { travel } from '../travel.ts';

export const patrol = defineNode({
  type: 'patrol',
  title: 'Patrol',
  icon: 'Repeat',
  category: 'follow',
  synonyms: ['waypoints', 'guard route'],
  summary:
    'Walks to each point of a path in turn, and waits at each. It goes round a closed path, and to and fro on an open one. With Find the way it goes round walls as Go to does, and gets as near as it can to a point that it cannot reach. Without, it never gives up on such a point. In a state, it starts at the nearest point.',
  formula:
    'Keeps station on one point until it has been within `acceptRadius` of it for `wait` seconds, and then on the next. With `findsWay` its force is that of Go to.',
  guides: 'The point that it is making for, and its route.',
  inputs: {
    path: input.path('Path', "Which of the scene's paths."),
    wait: input.seconds('Wait', 2, 'How long it stays at each point.'),
    acceptRadius: input.length('Accept', 15, 'This near, it counts as there.'),
    findsWay: {
      ...input.boolean('Find the way', false, 'It goes round walls and obstacles, as Go to does.'),
      initial: true,
      since: 2,
    },
  },
  outputs: { force: 'vector' },
  findsRoutes: ({ findsWay }) => Boolean(findsWay),
  build({ path, wait, acceptRadius, findsWay }, self, state) {
    if (!path) return { force: zero };
    const stops = path.closed ? path.count : path.count.minus(1).times(2);
    // One that a state has interrupted takes up its round where that is nearest.
    const resumed =
      state.isRunning === yes
        ? state.recall('stop')
        : state.isFirstThink().pick(self.nearestStopOn(path), state.recall('stop'));
    const stop = resumed.modulo(stops);
    const point = path.waypoint(stop.below(path.count).pick(stop, stop.negated().plus(stops)));
    const offset = self.offsetTo(point);
    const straight = stationVelocity(self, offset, zero);
    let force = track(self, state.desire(straight));
    let isThere = offset.length().atMost(acceptRadius);
    // A brain with no use for routes must not need the router.
    if (findsWay !== no) {
      const { force: routed, reached, wanted } = travel(self, state, new Target(findsWay, point), acceptRadius);
      state.desire(when(findsWay, wanted, straight));
      force = when(findsWay, routed, force);
      isThere = reached.or(isThere.and(findsWay.not()));
    }
    const waited = state.recall('waited').plus(isThere.pick(self.dt, 0));
    const movesOn = waited.above(wait);
    state.keep('stop', movesOn.pick(stop.plus(1), stop));
    state.keep('waited', movesOn.pick(0, waited));
    state.drawRing(self.position.plus(offset), acceptRadius);
    return { force };
  },
});
