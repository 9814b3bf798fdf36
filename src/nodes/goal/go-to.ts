import { CORNER_CLEARANCE } from '../../kernels/routes/casts.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { travel } from '../travel.ts';

export const goTo = defineNode({
  type: 'go-to',
  title: 'Go to',
  icon: 'Navigation',
  category: 'goal',
  since: 2,
  synonyms: ['pathfinding', 'navigate', 'move to', 'set destination', 'A*', 'navmesh', 'route'],
  summary:
    'Finds the shortest way to a target that its body fits, round walls, tiles and obstacles, and stops there. With no way, it waits as near as it can get. With no target it gives no force. It does not avoid other agents.',
  formula:
    'Takes up the fastest velocity along its [route](routes.md) from which it can still take each bend, and stop short of every surface. Its force is at most `maxForce`. `searching` is true until it has a route to this target, `reachable` is true until a search shows that there is no way, and `distance` is along the route.',
  guides: 'The route, and the stop radius.',
  inputs: {
    target: input.target('Target', 'Where to go. It may move.'),
    stopRadius: input.length('Stop radius', 10, 'Inside this it stands still.'),
  },
  outputs: { force: 'vector', arrived: 'boolean', reachable: 'boolean', searching: 'boolean', distance: 'number' },
  findsRoutes: () => true,
  build({ target, stopRadius }, self, state) {
    const { reached: _, wanted, ...outputs } = travel(self, state, target, stopRadius);
    state.desire(wanted);
    state.doubt(
      outputs.reachable.not(),
      'It finds no way to its target: that is walled off, or every gap is narrower than {}.',
      self.radius.times(2 * CORNER_CLEARANCE),
    );
    state.drawRing(target.position, stopRadius, target.exists);
    return outputs;
  },
});
