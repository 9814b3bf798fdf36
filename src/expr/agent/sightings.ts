// What an agent knows of each kind of thing that it senses.
import { read, readAgentVector, readAlong, readPosition } from '../read.ts';
import type { Bool, Num } from '../scalar.ts';
import type { Vec } from '../vector.ts';

interface Observer {
  readonly radius: Num;
  offsetTo(point: Vec): Vec;
}

export interface Sighting {
  /** From the agent's centre to the thing's centre, or to the nearest point of a line. */
  readonly offset: Vec;
  readonly distance: Num;
}

export interface OtherAgent extends Sighting {
  readonly row: Num;
  readonly position: Vec;
  readonly velocity: Vec;
  readonly heading: Vec;
  readonly radius: Num;
  readonly influence: Num;
  readonly key: Num;
}

export interface Obstacle extends Sighting {
  readonly radius: Num;
  /** Between its surface and the agent's. */
  readonly gap: Num;
}

export interface WallPiece extends Sighting {
  /** The offset to its middle. */
  readonly middle: Vec;
  readonly along: Vec;
  readonly halfLength: Num;
  /** False for an edge of an open scene. */
  readonly isSolid: Bool;
}

export interface Leg extends Sighting {
  /** How far along the whole path its nearest point is. */
  readonly progress: Num;
}

/** `group` need be given only to spare reading it. */
export function sightedAgent(self: Observer, row: Num, group = read('agents', 'group', row)): OtherAgent {
  const position = readPosition('agents', row);
  const offset = self.offsetTo(position);
  return {
    offset,
    distance: offset.length(),
    row,
    position,
    velocity: readAgentVector('velocity', row),
    heading: readAgentVector('heading', row),
    radius: read('groups', 'radius', group),
    influence: read('groups', 'influence', group),
    key: read('agents', 'key', row),
  };
}

export function obstacleAt(self: Observer, row: Num): Obstacle {
  const offset = self.offsetTo(readPosition('obstacles', row));
  const distance = offset.length();
  const radius = read('obstacles', 'radius', row);
  return { offset, distance, radius, gap: distance.minus(radius.plus(self.radius)) };
}

/** The nearest point of a straight piece, from wherever `middle` is measured. */
export function nearestOnPiece(middle: Vec, along: Vec, halfLength: Num): Vec {
  return middle.minus(along.times(middle.dot(along).clamp(halfLength.negated(), halfLength)));
}

export function wallAt(self: Observer, row: Num): WallPiece {
  const middle = self.offsetTo(readPosition('walls', row));
  const along = readAlong('walls', row);
  const halfLength = read('walls', 'radius', row);
  const offset = nearestOnPiece(middle, along, halfLength);
  return {
    offset,
    distance: offset.length(),
    middle,
    along,
    halfLength,
    isSolid: read('walls', 'solid', row).above(0),
  };
}

export function sightedLeg(self: Observer, row: Num): Leg {
  const start = self.offsetTo(readPosition('waypoints', row));
  const along = readAlong('waypoints', row);
  const passed = start
    .dot(along)
    .negated()
    .clamp(0, read('waypoints', 'length', row));
  const offset = start.plus(along.times(passed));
  return { offset, distance: offset.length(), progress: read('waypoints', 'start', row).plus(passed) };
}

/** Whether the line from the agent to an offset passes through a piece of wall. */
export function crosses(sight: Vec, { middle, along, halfLength }: WallPiece): Bool {
  const slant = sight.dot(along.right());
  const share = middle.dot(along.right()).over(slant);
  const onWall = sight.times(share).minus(middle).dot(along);
  return share.above(0).and(share.below(1)).and(onWall.abs().atMost(halfLength));
}
