import { crosses, nearestOnPiece } from '../../expr/agent/sightings.ts';
import { num } from '../../expr/scalar.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';

export const lineOfSight = defineNode({
  type: 'line-of-sight',
  title: 'Line of sight',
  icon: 'Eye',
  category: 'sense',
  synonyms: ['can see', 'visible', 'raycast', 'occlusion'],
  summary:
    'Whether a target can be seen, with no obstacle or wall in between. Other agents hide nothing. It can be asked of each neighbour.',
  formula:
    'Tests the straight line from centre to centre. No when there is no target. A game can answer with its own ray cast instead.',
  guides: 'The target while it is seen, or else what hides it.',
  perItem: 'pointwise',
  inputs: {
    target: input.target('Target', 'Wire a Target or a Nearest here.'),
  },
  outputs: { visible: 'boolean' },
  build({ target }, self, state) {
    const sight = self.offsetTo(target.position);
    if (state.each?.source.table === 'agents') return { visible: target.exists.andThen(self.hasSightOf(sight)) };
    const [way, reach] = [sight.unit(), target.exists.pick(sight.length(), 0)];
    const obstacles = self
      .obstaclesWithin(reach)
      .where(({ offset, radius }) =>
        nearestOnPiece(sight.over(2).minus(offset), way, reach.over(2)).length().below(radius),
      );
    const walls = self.wallsWithin(reach).where((wall) => wall.isSolid.and(crosses(sight, wall)));
    const hiders = obstacles.sum(() => num(1)).plus(walls.sum(() => num(1)));
    // As a choice, so that the game is not asked about a target that is not there.
    const visible = target.exists
      .not()
      .or(self.seesInGame(self.wraps ? self.position.plus(sight) : target.position, hiders.equals(0)).not())
      .not();
    state.drawPoint(self.position.plus(sight), visible);
    state.drawSensed(self, obstacles);
    state.drawSensed(self, walls);
    return { visible };
  },
});
