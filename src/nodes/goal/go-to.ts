import type { Self } from '../../expr/agent/self.ts';
import { Target } from '../../expr/agent/target.ts';
import { read } from '../../expr/read.ts';
import { type Bool, no, num } from '../../expr/scalar.ts';
import type { NodeState } from '../../expr/state/node-state.ts';
import { seekNearest } from '../../expr/state/quest.ts';
import type { GroupChoice } from '../../expr/term.ts';
import { when, zero } from '../../expr/vector.ts';
import { CORNER_CLEARANCE } from '../../kernels/routes/casts.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { matchVelocity } from '../steering.ts';
import { travel } from '../travel.ts';

/** The target that it is given, or while there is none the nearest member of some groups. */
function destination(
  self: Self,
  state: NodeState,
  given: Target,
  groups: GroupChoice,
): { target: Target; isWaiting: Bool } {
  if (groups.length === 0) return { target: given, isWaiting: no };
  const { target: nearest, isWaiting } = seekNearest(self, state, groups, given.exists.not());
  const isNearest = given.exists.not().and(nearest.exists);
  state.announce(isNearest, { goalGroup: read('agents', 'group', nearest.row ?? num(0)).plus(1) });
  const position = when(isNearest, nearest.position, given.position);
  const velocity = when(isNearest, nearest.velocity, given.velocity);
  return { target: new Target(given.exists.or(isNearest), position, velocity), isWaiting };
}

export const goTo = defineNode({
  type: 'go-to',
  title: 'Go to',
  icon: 'Navigation',
  category: 'goal',
  since: 2,
  synonyms: [
    'pathfinding',
    'navigate',
    'move to',
    'set destination',
    'A*',
    'navmesh',
    'route',
    'nearest by path',
    'forage',
  ],
  summary:
    'Finds the shortest way to a target that its body fits, round walls, tiles and obstacles, and stops there. With no way, it waits as near as it can get. With no target it goes to the nearest member of the ticked groups, by the way there, or else gives no force. It does not avoid other agents.',
  formula:
    'Takes up the fastest velocity along its [route](routes.md) from which it can still take each bend, and stop short of every surface. Its force is at most `maxForce`. `searching` is true until it has a route to this target, `reachable` is true until a search shows that there is no way, and `distance` is along the route.',
  guides: 'The route, and the stop radius.',
  inputs: {
    target: input.target('Target', 'Where to go. It may move.'),
    group: {
      ...input.groups('Nearest of', 'With no target, it goes to whichever of these has the shortest way to it.'),
      default: [],
      since: 2,
      isTucked: true,
    },
    stopRadius: input.length('Stop radius', 10, 'Inside this it stands still.'),
  },
  outputs: { force: 'vector', arrived: 'boolean', reachable: 'boolean', searching: 'boolean', distance: 'number' },
  findsRoutes: () => true,
  build({ target: given, group, stopRadius }, self, state) {
    const { target, isWaiting } = destination(self, state, given, group);
    const { reached: _, wanted, ...outputs } = travel(self, state, target, stopRadius);
    state.desire(wanted);
    state.doubt(
      outputs.reachable.not(),
      'It finds no way to its target: that is walled off, or every gap is narrower than {}.',
      self.radius.times(2 * CORNER_CLEARANCE),
    );
    state.drawRing(target.position, stopRadius, target.exists);
    if (isWaiting === no) return outputs;
    const braking = matchVelocity(self, zero).limit(self.maxForce);
    return { ...outputs, force: when(isWaiting, braking, outputs.force), searching: isWaiting.or(outputs.searching) };
  },
});
