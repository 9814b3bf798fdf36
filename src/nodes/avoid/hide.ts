import type { Obstacle } from '../../expr/agent/sightings.ts';
import { type Vec, when, zero } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { fleeOffset, forceIf, stationVelocity, track } from '../steering.ts';

/** More than 45 degrees round the obstacle from its hiding place, it goes round along a tangent. */
const DETOUR_COSINE = Math.SQRT1_2;

export const hide = defineNode({
  type: 'hide',
  title: 'Hide',
  icon: 'EyeOff',
  category: 'avoid',
  synonyms: ['take cover', 'stealth'],
  summary:
    'Puts an obstacle between itself and a threat. With no obstacle in range, it flees. Obstacles that touch can block its way round.',
  formula: 'Keeps station on the nearest hiding place: `distance` behind an obstacle, as the target sees it.',
  guides: 'The hiding place.',
  inputs: {
    target: input.target('Target', 'Whom to hide from.'),
    distance: input.length('Distance', 15, 'The room that it leaves between itself and the obstacle.'),
    range: input.length('Range', 400, 'How far it looks for an obstacle.'),
  },
  outputs: { force: 'vector' },
  build({ target, distance, range }, self, state) {
    const threat = self.offsetTo(target.position);
    const shadeOf = (obstacle: Obstacle): Vec => obstacle.offset.minus(threat).unit();
    const beside = (obstacle: Obstacle, way: Vec): Vec =>
      obstacle.offset.plus(way.times(obstacle.radius.plus(self.radius).plus(distance)));
    const cover = self.obstaclesWithin(range).least((obstacle) => beside(obstacle, shadeOf(obstacle)).length());

    const shade = shadeOf(cover.item);
    const bearing = cover.item.offset.unit().times(-1);
    const detour = bearing.plus(bearing.right().times(bearing.right().dot(shade).side()));
    const aim = beside(cover.item, when(bearing.dot(shade).below(DETOUR_COSINE), detour, shade));
    state.drawPoint(self.position.plus(beside(cover.item, shade)), target.exists.and(cover.exists));
    const hiding = stationVelocity(self, aim, zero);
    const fleeing = fleeOffset(self, threat);
    state.desire(when(cover.exists, hiding, fleeing.plus(self.velocity)));
    return forceIf(target.exists, when(cover.exists, track(self, hiding), fleeing));
  },
});
