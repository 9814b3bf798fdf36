// Keeps a picked point where an agent can get to it.

import type { Self } from '../../expr/agent/self.ts';
import type { SensedSet } from '../../expr/agent/sensed-set.ts';
import { nearestOnPiece, type Obstacle, type Sighting, type WallPiece } from '../../expr/agent/sightings.ts';
import { type Bool, type Num, type NumLike, num } from '../../expr/scalar.ts';
import { type Vec, when } from '../../expr/vector.ts';

/** A point that is brought nearer lies this share of the way to the first touch, which leaves room to turn. */
const SHARE_OF_ROOM = 0.5;

/** The straight line from an agent to a point. */
interface Way {
  readonly direction: Vec;
  readonly length: Num;
}

/** How far along the way the agent's centre gets before it enters a circle. */
function roomBeforeCircle({ direction, length }: Way, centre: Vec, radius: Num): Num {
  const ahead = centre.dot(direction);
  const halfChordSquared = radius.squared().minus(centre.dot(direction.right()).squared());
  const meets = ahead.above(0).and(halfChordSquared.above(0));
  return meets.pick(ahead.minus(halfChordSquared.sqrt()).max(0), length);
}

/** How far along the way the agent's centre gets before it is within `margin` of a wall's flat side. */
function roomBeforeSide({ direction, length }: Way, { middle, along, halfLength }: WallPiece, margin: NumLike): Num {
  const across = middle.dot(along.right());
  const closing = direction.dot(along.right()).times(across.side());
  const room = across.abs().minus(margin).max(0).over(closing);
  const fromMiddle = direction.times(room).minus(middle).dot(along);
  return closing.above(0).and(fromMiddle.abs().atMost(halfLength)).pick(room, length);
}

function roomBeforeWall(way: Way, wall: WallPiece, bodyRadius: Num): Num {
  const toEnd = wall.along.times(wall.halfLength);
  return roomBeforeSide(way, wall, bodyRadius)
    .min(roomBeforeCircle(way, wall.middle.plus(toEnd), bodyRadius))
    .min(roomBeforeCircle(way, wall.middle.minus(toEnd), bodyRadius));
}

function leastRoom<Item extends Sighting>(way: Way, set: SensedSet<Item>, roomBefore: (item: Item) => Num): Num {
  const { exists, item } = set.least(roomBefore);
  return exists.pick(roomBefore(item), way.length);
}

function hasAny<Item extends Sighting>(set: SensedSet<Item>): Bool {
  return set.sum(() => num(1)).above(0);
}

/**
 * The very same point, unless it is beyond a solid wall, or the body would overlap a wall or an obstacle there. Such a
 * point is brought nearer along the line to it. A point behind an obstacle stays, since a body slides round a circle.
 */
export function withinReach(self: Self, point: Vec): Vec {
  const toPoint = self.offsetTo(point);
  const way: Way = { direction: toPoint.unit(), length: toPoint.length() };
  const halfway = toPoint.over(2);
  // In a wrapping scene, the copy of a thing that is nearest to the agent may not be the one that lies along the way.
  const alongWay = (offset: Vec): Vec => (self.wraps ? halfway.plus(self.offsetBetween(halfway, offset)) : offset);
  const placed = (wall: WallPiece): WallPiece => ({ ...wall, middle: alongWay(wall.middle) });
  const clearanceOf = ({ radius }: Obstacle): Num => radius.plus(self.radius);

  const walls = self.wallsWithin(way.length.plus(self.radius)).whereFirst(({ isSolid }) => isSolid);
  const obstacles = self.obstaclesWithin(way.length);
  const barringWalls = walls.where((sensed) => {
    const wall = placed(sensed);
    const fromPoint = nearestOnPiece(wall.middle.minus(toPoint), wall.along, wall.halfLength);
    return fromPoint
      .length()
      .below(self.radius)
      .or(roomBeforeSide(way, wall, 0).below(way.length));
  });
  const coveringObstacles = obstacles.where((obstacle) =>
    self.offsetBetween(toPoint, obstacle.offset).length().below(clearanceOf(obstacle)),
  );

  const room = leastRoom(way, walls, (wall) => roomBeforeWall(way, placed(wall), self.radius)).min(
    leastRoom(way, obstacles, (obstacle) => roomBeforeCircle(way, alongWay(obstacle.offset), clearanceOf(obstacle))),
  );
  const nearer = self.position.plus(way.direction.times(room.times(SHARE_OF_ROOM)));
  return when(hasAny(barringWalls).or(hasAny(coveringObstacles)), nearer, point);
}
