import { nearestOnPiece, type WallPiece } from '../../expr/agent/sightings.ts';
import type { Vec } from '../../expr/vector.ts';
import { defineNode } from '../define-node.ts';
import { input } from '../input.ts';
import { forceIf, stoppingSpeed, track, trackingAcceleration } from '../steering.ts';

/** It judges its distance from the wall by where it will be this soon, in seconds. */
const FORESIGHT = 0.2;
/** How hard it takes a corner, as a share of what its acceleration would just allow. */
const CORNERING = 0.6;
const STRAIGHT_COSINE = 0.95;

export const followWall = defineNode({
  type: 'follow-wall',
  title: 'Follow wall',
  icon: 'PanelRight',
  category: 'follow',
  synonyms: ['wall following', 'hug the wall'],
  summary:
    'Runs along the nearest wall or solid edge, round its corners, keeping it on one hand. With no wall in range it gives no force.',
  formula:
    'Tracks a velocity along the nearest wall, bent towards the line that is `distance` from it, and slows for a wall ahead or a sharp turn. It keeps the hand with which it first met a wall.',
  guides: 'The nearest point of the wall.',
  inputs: {
    distance: input.length('Distance', 20, 'The room that it leaves between itself and the wall.'),
    range: input.length('Range', 300, 'How far it looks for a wall.'),
  },
  outputs: { force: 'vector' },
  build({ distance, range }, self, state) {
    const wanted = distance.plus(self.radius);
    const acceleration = trackingAcceleration(self);
    const walls = self.wallsWithin(range.plus(self.radius)).where(({ isSolid }) => isSolid);
    const probe = self.velocity.times(FORESIGHT).limit(wanted.times(0.9));
    const fromProbe = ({ middle, along, halfLength }: WallPiece): Vec =>
      nearestOnPiece(middle.minus(probe), along, halfLength);
    const nearest = walls.least((wall) => fromProbe(wall).length());
    const toWall = fromProbe(nearest.item);

    const known = state.recall('hand');
    const hand = state.keep(
      'hand',
      nearest.exists.pick(known.equals(0).pick(toWall.right().dot(self.heading).side(), known), 0),
    );
    const inwards = toWall.length().minus(wanted).over(wanted).clamp(-2, 2);
    const way = toWall.unit().right().times(hand).plus(toWall.unit().times(inwards)).unit();

    const blocking = walls
      .where(({ offset, distance: away }) => offset.dot(self.heading).above(away.times(Math.SQRT1_2)))
      .least((wall) => wall.distance);
    const cornerSpeed = acceleration.times(wanted).times(CORNERING).sqrt();
    // What is out of range could be a wall too.
    const room = blocking.exists.pick(blocking.item.distance, range).minus(wanted.times(2));
    const straightSpeed = cornerSpeed.plus(stoppingSpeed(room, acceleration, FORESIGHT));
    const speed = way.dot(self.heading).above(STRAIGHT_COSINE).pick(straightSpeed, cornerSpeed).min(self.maxSpeed);
    state.drawPoint(self.position.plus(probe).plus(toWall), nearest.exists);
    return forceIf(nearest.exists, track(self, state.desire(way.times(speed))));
  },
});
